package org.fangkuai.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.RandomPlay;
import org.junit.jupiter.api.Test;

class LivenessTest {
    private static final List<String> MOVES =
            List.of("left", "right", "cw", "ccw", "half", "hold", "+left", "-left", "+right", "-right");

    /** This is far longer than 15 lock resets and 15 lifts on every row could take. */
    private static final long TIME_LIMIT = 900 * Time.SECOND;

    /** At each step the test tries every input, and picks the one that keeps the piece unlocked and highest. */
    @Property(seed = "1", tries = 40)
    void noInputKeepsAPieceAliveForEver(@ForAll RuleSetId ruleSetId, @ForAll Piece piece, @ForAll long seed) {
        Random random = new Random(seed);
        String[] rows = Stream.generate(() -> raggedRow(random))
                .limit(random.nextInt(8))
                .toArray(String[]::new);
        GameDriver play = GameDriver.of(ruleSetId.defaultRules(), RandomPlay.anyHandling(random), piece.name(), rows);

        while (isAlive(play.now()) && play.now().time() < TIME_LIMIT) {
            Snapshot now = play.now();
            List<String> tries = new ArrayList<>(MOVES.stream()
                    .map(move -> move + " " + (200 + random.nextInt(250)) + "ms")
                    .toList());
            Collections.shuffle(tries, random);
            play.keys(Collections.max(
                    tries,
                    Comparator.comparing(keys ->
                            height(new GameDriver(new Game(now)).keys(keys).now()))));
        }

        assertThat(isAlive(play.now())).isFalse();
    }

    /** One row above the floor, a rotation kicks the I up by two rows, so it never lands. */
    @Test
    void kicksCannotLiftAPieceForEver() {
        GameDriver play = GameDriver.modern("I").keys("down ".repeat(18));

        for (int lift = 0; lift < 15; lift++) {
            assertThat(play.keys("cw ccw").piece().bottom()).isEqualTo(3);
            play.keys(lift % 2 == 0 ? "left left 2000ms" : "2000ms");
        }

        assertThat(play.keys("cw").piece().shape().orientation()).isEqualTo(Orientation.NORTH);
        assertThat(play.keys("1500ms").now().counters().pieces()).isEqualTo(1);
    }

    private static boolean isAlive(Snapshot game) {
        return game.counters().pieces() == 0 && !game.isOver();
    }

    private static int height(Snapshot game) {
        return isAlive(game) && game.falling() != null
                ? 2 * game.falling().placement().y() + (game.falling().resting() ? 0 : 1)
                : -9;
    }

    private static String raggedRow(Random random) {
        return "."
                + random.ints(9, 0, 3).mapToObj(roll -> roll == 0 ? "X" : ".").collect(Collectors.joining());
    }
}
