package org.fangkuai.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Well;
import org.fangkuai.rules.Bag;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.Play;
import org.fangkuai.testing.Script;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
    private record Course(List<Event> events, Snapshot end) {}

    @Provide
    Arbitrary<Script> scripts() {
        return Script.any();
    }

    @Property(seed = "1", tries = 100)
    void thePulseRateNeverChangesTheGame(@ForAll("scripts") Script script) {
        Course unsliced = play(script, () -> Time.NEVER);
        Random irregular = new Random(script.seed());

        for (int rate : new int[] {30, 60, 144, 240}) {
            assertThat(play(script, () -> Time.SECOND / rate))
                    .as("%d pulses a second", rate)
                    .isEqualTo(unsliced);
        }
        assertThat(play(script, () -> 1 + irregular.nextInt(300_000)))
                .as("irregular pulses")
                .isEqualTo(unsliced);
    }

    @Property(seed = "2", tries = 100)
    void aRestoredSnapshotGoesOnIdentically(@ForAll("scripts") Script script) {
        Game original = script.setup().opening(script.seed()).startAlone();
        Snapshot restored = original.snapshot();

        for (Script.Stamped stamped : script.inputs()) {
            Game copy = new Game(restored);
            assertThat(copy.apply(stamped.time(), stamped.input()))
                    .isEqualTo(original.apply(stamped.time(), stamped.input()));
            restored = copy.snapshot();
            assertThat(restored).isEqualTo(original.snapshot());
        }
    }

    @Property(seed = "3", tries = 100)
    void cellsAreConserved(@ForAll("scripts") Script script) {
        Snapshot start = script.setup().opening(script.seed()).startAlone().snapshot();
        Course course = play(script, () -> Time.NEVER);

        long expected = cells(start.well());
        for (Event event : course.events()) {
            if (event instanceof Event.Locked lock) {
                expected += lock.piece().cells().stream()
                        .filter(cell -> cell.y() < start.rules().bounds().rows())
                        .count();
                expected -= (long) Well.WIDTH * lock.clear().rows();
            } else if (event instanceof Event.GarbageRose) {
                expected += Well.WIDTH - 1;
            } else if (event instanceof Event.WellEmptied) {
                expected = 0;
            }
        }
        assertThat(cells(course.end().well())).isEqualTo(expected);
    }

    @Property(seed = "4")
    void holdNeitherDoublesNorLosesAPiece(@ForAll long seed) {
        Course course = play(Script.random(Play.setup("marathon", "level", "15"), seed), () -> Time.NEVER);
        Supply supply = course.end().supply();

        List<Piece> everywhere = new ArrayList<>(((Bag) supply.dealer().randomiser()).left());
        course.events().stream()
                .filter(Event.Locked.class::isInstance)
                .forEach(lock -> everywhere.add(((Event.Locked) lock).piece().piece()));
        course.end().piece().ifPresent(piece -> everywhere.add(piece.piece()));
        Stream.concat(supply.queue().stream(), Stream.ofNullable(supply.held()))
                .forEach(shape -> everywhere.add(shape.piece()));
        assertThat(Piece.ALL)
                .allSatisfy(piece ->
                        assertThat(7 * Collections.frequency(everywhere, piece)).isEqualTo(everywhere.size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "marathon", "nes"})
    void theScriptsReachClears(String mode) {
        assertThat(LongStream.range(0, 5)
                        .map(seed -> play(Script.random(Play.setup(mode), seed), () -> Time.NEVER)
                                .end()
                                .tally()
                                .rows())
                        .sum())
                .isPositive();
    }

    private static Course play(Script script, LongSupplier pulseGaps) {
        Game game = script.setup().opening(script.seed()).startAlone();
        List<Event> events = new ArrayList<>();
        long pulse = pulseGaps.getAsLong();
        for (Script.Stamped stamped : script.inputs()) {
            for (; pulse <= stamped.time(); pulse += pulseGaps.getAsLong()) {
                events.addAll(game.advanceTo(pulse));
            }
            events.addAll(game.apply(stamped.time(), stamped.input()));
        }
        events.addAll(game.advanceTo(script.end()));
        return new Course(events, game.snapshot());
    }

    private static long cells(Well well) {
        return well.rows().stream()
                .mapToLong(row -> Integer.bitCount(row.bits()))
                .sum();
    }
}
