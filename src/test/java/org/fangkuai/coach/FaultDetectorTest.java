package org.fangkuai.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fangkuai.board.Cell;
import org.fangkuai.exchange.scenario.ScenarioReader;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FaultDetectorTest {
    private static final String[] READY_FOR_QUAD = {"XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."};
    private static final String[] T_SLOT = {"XX........", "X...XXXXXX", "XX.XXXXXXX"};

    @Test
    void aHoleIsNamedByItsColumnInBothLanguages() {
        MoveReview moveReview = moveReview("classic", "OL", "O 2,1 3,1 2,2 3,2", "XXX.XXXX..");

        assertThat(moveReview.grade().isMistake()).isTrue();
        assertThat(moveReview.reason().orElseThrow().cells()).containsExactly(new Cell(3, 0));
        assertThat(said(moveReview))
                .matches("This O covers a hole in column 4\\. It costs about [\\d.]+% more risk of topping out\\.");
        assertThat(Language.ZH.say(moveReview.sentence())).startsWith("这个 O 盖出了 1 个空洞（第 4 列）。代价约为");
        assertThat(Language.EN.say(moveReview.suggestion().orElseThrow()))
                .startsWith("Better: the O in columns 9 and 10.");
    }

    @Test
    void aBlockedWell() {
        assertThat(said(moveReview("nes", "OT", "O 8,4 9,4 8,5 9,5", READY_FOR_QUAD)))
                .startsWith("This O blocks the well in column 10");
    }

    @Test
    void aNesGameWantsQuads() {
        MoveReview moveReview = moveReview("nes", "IO", "I 0,4 1,4 2,4 3,4", READY_FOR_QUAD);

        assertThat(moveReview.grade().isGoodOrBest()).isFalse();
        assertThat(moveReview.reason().orElseThrow().fault()).isEqualTo(Fault.MISSES_QUAD);
        assertThat(moveReview.better().orElseThrow().placement().cells()).allMatch(cell -> cell.x() == 9);
    }

    @Test
    void aWastedSlot() {
        assertThat(said(moveReview("ultra", "JTOLIZ", "J 2,0 2,1 2,2 3,2", T_SLOT)))
                .matches("This J wastes the T-slot in columns 2 to 4\\. It costs about [\\d,]+ points\\.");
    }

    @Test
    void anUltraWantsTheOverhangOfASpinAndASprintDoesNot() {
        Function<String, Grade> grade =
                mode -> moveReview(mode, "OTIJLS", "O 0,2 1,2 0,3 1,3", ".......XXX", "X...XXXXXX", "XX.XXXXXXX")
                        .grade();

        assertThat(grade.apply("ultra").isGoodOrBest()).isTrue();
        assertThat(grade.apply("sprint").isGoodOrBest()).isFalse();
    }

    @Test
    void aDigWantsItsHolesUncovered() {
        MoveReview moveReview =
                moveReview("survival", "OJLIST", "O 0,3 1,3 0,4 1,4", "XXXXX.XXXX", ".XXXXXXXXX", "XXXXXXXX.X");

        assertThat(said(moveReview))
                .matches("This O piles more on top of a hole in column 1\\. It costs about [\\d.]+ pieces\\.");
    }

    @Test
    void noPlaceForTheNextPiece() {
        MoveReview moveReview = moveReview("classic", "LO", "L 0,0 1,0 0,1 0,2", "...X.X.X.X");

        assertThat(said(moveReview)).contains("the next piece, O, cannot be dropped anywhere");
    }

    @Test
    void aNeedlessSingleIsNamedWithTheStreakThatItEnds() {
        String[] rows = Stream.concat(
                        Stream.of("XXX.......", "XXXXX....."), Collections.nCopies(9, "XXXXXXXXX.").stream())
                .toArray(String[]::new);
        MoveReview moveReview = GradingTest.moveReviews(ScriptedPlayer.at(GameDriver.setup("zen"), "IIOJLZSTI", rows)
                        .play("I 9,0 9,1 9,2 9,3", "I 9,0 9,1 9,2 9,3", "O 3,2 4,2 3,3 4,3", "J 7,1 8,1 9,1 9,0")
                        .replay())
                .get(3);

        assertThat(said(moveReview)).startsWith("This J clears a single, which ends back-to-back ×1.");
        assertThat(Language.EN.say(moveReview.suggestion().orElseThrow())).startsWith("Better: ");
    }

    @Test
    void aSpinThatWasMissedComesWithItsKeys() {
        MoveReview moveReview = moveReview("ultra", "TOOLJS", "T 6,2 7,2 8,2 7,3", T_SLOT);

        assertThat(Language.EN.say(moveReview.keys().orElseThrow().inWords()))
                .matches("rotate .*left, left, soft drop, rotate [a-z-]+, hard drop");
    }

    @Test
    void toppingOut() {
        String[] tower = Collections.nCopies(17, "....XX....").toArray(String[]::new);
        MoveReview moveReview = GradingTest.moveReviews(replayOf(
                        "{\"queue\":\"TO\",\"keys\":\"drop\",\"rows\":[\"" + String.join("\",\"", tower) + "\"]}"))
                .get(0);

        assertThat(moveReview.grade()).isEqualTo(Grade.BLUNDER);
        assertThat(moveReview.reason().orElseThrow().fault()).isEqualTo(Fault.TOPS_OUT);
    }

    @Test
    void aPlacementThatTheBotCannotFindStillCounts() {
        MoveReview moveReview = GradingTest.moveReviews(replayOf("""
                        {"rules": "classic", "queue": "OT", "rows": ["XXXXXXXXX.", "..XXXXXXXX", "..XXXXXXXX"],
                         "start": {"cells": [[0, 0], [1, 0], [0, 1], [1, 1]], "orientation": "north"}, "keys": "drop"}""")).get(0);

        assertThat(moveReview.grade()).isEqualTo(Grade.BEST);
    }

    @ParameterizedTest
    @EnumSource
    void everyFaultHasItsMessages(Fault fault) {
        assertThat(Language.EN.bundle().keySet()).contains(fault.key("name"), fault.key("reason"), fault.key("remedy"));
    }

    private static Replay replayOf(String scenario) {
        return ScenarioReader.read(scenario).play(ReplaySink.NONE.newInfo()).finalReplay();
    }

    private static MoveReview moveReview(String mode, String queue, String placement, String... rows) {
        return GradingTest.moveReviews(ScriptedPlayer.at(GameDriver.setup(mode), queue, rows)
                        .play(placement)
                        .replay())
                .get(0);
    }

    private static String said(MoveReview moveReview) {
        return Language.EN.say(moveReview.sentence());
    }
}
