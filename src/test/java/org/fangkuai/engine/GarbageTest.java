package org.fangkuai.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.fangkuai.testing.GameDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GarbageTest {
    private static final String[] READY_FOR_A_QUAD = {
        "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "X.XXXXXXXX"
    };
    private static final String QUAD = "cw right right right right drop";

    @Test
    void garbageWaitsHalfASecondAndThenRisesAtALock() {
        GameDriver play = GameDriver.modern("OOO").input(new RefereeInput.Attack(3));

        assertThat(play.keys("499ms drop").now().board().garbageRows()).isZero();
        assertThat(play.keys("1ms").now().board().garbageRows()).isZero();
        assertThat(play.keys("drop").now().board().garbageRows()).isEqualTo(3);
    }

    @Test
    void theRowsOfOneAttackShareAHole() {
        List<String> rows = GameDriver.modern("OO")
                .input(new RefereeInput.Attack(4))
                .keys("500ms drop")
                .rows();

        assertThat(Set.copyOf(rows.subList(2, 6))).singleElement().asString().matches("X*\\.X*");
    }

    @Test
    void atMostEightRowsRiseAtALock() {
        GameDriver play =
                GameDriver.modern("OOO").input(new RefereeInput.Attack(6)).input(new RefereeInput.Attack(5));

        assertThat(play.keys("500ms drop").now().board().garbageRows()).isEqualTo(8);
        assertThat(play.keys("drop").now().board().garbageRows()).isEqualTo(11);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 3", "4, 0, 0", "6, 2, 0"})
    void anAttackFirstCancelsWhatWaitsAndAClearLetsNothingRise(int incoming, int left, int sent) {
        GameDriver play = GameDriver.modern("IO", READY_FOR_A_QUAD)
                .input(new RefereeInput.Attack(incoming))
                .keys("600ms " + QUAD);

        assertThat(play.now().incoming().rows()).hasSize(left);
        assertThat(play.events(Event.Locked.class).get(0).sent()).isEqualTo(sent);
        assertThat(play.rows()).containsExactly("X.XXXXXXXX");
    }

    @Test
    void garbageThatPushesACellAboveTheHiddenRowsEndsTheGame() {
        String[] tower = Collections.nCopies(39, "X.........").toArray(String[]::new);

        assertThat(GameDriver.modern("OO", tower)
                        .input(new RefereeInput.Attack(1))
                        .keys("500ms drop")
                        .now()
                        .isOver())
                .isFalse();
        assertThat(GameDriver.modern("OO", tower)
                        .input(new RefereeInput.Attack(2))
                        .keys("500ms drop")
                        .now()
                        .outcome())
                .isEqualTo(Outcome.LOST);
    }

    @Test
    void garbageNeverChangesThePieces() {
        String keys = "600ms drop 600ms drop 600ms drop";

        assertThat(GameDriver.modern("")
                        .input(new RefereeInput.Attack(2))
                        .keys(keys)
                        .now()
                        .pieceQueue())
                .isEqualTo(GameDriver.modern("").keys(keys).now().pieceQueue());
    }
}
