package org.fangkuai.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.SevenBag;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.RandomPlay;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
    /** Making a script takes much longer than playing it, so the properties share theirs, and each tries them all. */
    private static final List<RandomPlay> SCRIPTS = RandomPlay.several(100);

    private record Playthrough(List<Event> events, Snapshot end) {}

    @Provide
    Arbitrary<RandomPlay> scripts() {
        return Arbitraries.of(SCRIPTS);
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void thePulseRateNeverChangesTheGame(@ForAll("scripts") RandomPlay script) {
        Playthrough unsliced = play(script, () -> Time.NEVER);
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

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void aRestoredSnapshotGoesOnIdentically(@ForAll("scripts") RandomPlay script) {
        Game original = script.setup().gameStart(script.seed()).newGame();
        Snapshot restored = original.snapshot();

        for (RandomPlay.Stamped stamped : script.inputs()) {
            Game copy = new Game(restored);
            assertThat(copy.apply(stamped.time(), stamped.input()))
                    .isEqualTo(original.apply(stamped.time(), stamped.input()));
            restored = copy.snapshot();
            assertThat(restored).isEqualTo(original.snapshot());
        }
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void cellsAreConserved(@ForAll("scripts") RandomPlay script) {
        Snapshot start = script.setup().gameStart(script.seed()).newGame().snapshot();
        Playthrough playthrough = play(script, () -> Time.NEVER);

        // In Combo, the six wall cells of a cleared line come back on top.
        int regrown = script.setup().mode().id().equals("combo") ? 6 : 0;
        long expected = cells(start.board());
        for (Event event : playthrough.events()) {
            if (event instanceof Event.Locked lock) {
                expected += lock.piece().cells().stream()
                        .filter(cell -> cell.y() < start.rules().bounds().rows())
                        .count();
                expected -= (long) (Board.WIDTH - regrown) * lock.clear().lines();
            } else if (event instanceof Event.GarbageRose) {
                expected += Board.WIDTH - 1;
            } else if (event instanceof Event.BoardEmptied) {
                expected = 0;
            }
        }
        assertThat(cells(playthrough.end().board())).isEqualTo(expected);
    }

    @Property(seed = "4")
    void holdNeitherDoublesNorLosesAPiece(@ForAll long seed) {
        Playthrough playthrough =
                play(RandomPlay.random(GameDriver.setup("marathon", "level", "15"), seed), () -> Time.NEVER);
        PieceQueue pieceQueue = playthrough.end().pieceQueue();

        List<Piece> everywhere = new ArrayList<>(((SevenBag) pieceQueue.source().randomiser()).left());
        playthrough.events().stream()
                .filter(Event.Locked.class::isInstance)
                .forEach(lock -> everywhere.add(((Event.Locked) lock).piece().piece()));
        playthrough.end().piece().ifPresent(piece -> everywhere.add(piece.piece()));
        Stream.concat(pieceQueue.pieces().stream(), Stream.ofNullable(pieceQueue.held()))
                .forEach(shape -> everywhere.add(shape.piece()));
        assertThat(Piece.ALL)
                .allSatisfy(piece ->
                        assertThat(7 * Collections.frequency(everywhere, piece)).isEqualTo(everywhere.size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "marathon", "nes"})
    void theScriptsReachClears(String mode) {
        assertThat(LongStream.range(0, 5)
                        .map(seed -> play(RandomPlay.random(GameDriver.setup(mode), seed), () -> Time.NEVER)
                                .end()
                                .counters()
                                .lines())
                        .sum())
                .isPositive();
    }

    private static Playthrough play(RandomPlay script, LongSupplier pulseGaps) {
        Game game = script.setup().gameStart(script.seed()).newGame();
        List<Event> events = new ArrayList<>();
        long pulse = pulseGaps.getAsLong();
        for (RandomPlay.Stamped stamped : script.inputs()) {
            for (; pulse <= stamped.time(); pulse += pulseGaps.getAsLong()) {
                events.addAll(game.advanceTo(pulse));
            }
            events.addAll(game.apply(stamped.time(), stamped.input()));
        }
        events.addAll(game.advanceTo(script.end()));
        return new Playthrough(events, game.snapshot());
    }

    private static long cells(Board board) {
        return board.rows().stream()
                .mapToLong(row -> Integer.bitCount(row.bits()))
                .sum();
    }
}
