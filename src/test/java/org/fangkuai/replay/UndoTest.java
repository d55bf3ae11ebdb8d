package org.fangkuai.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Statistics;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Stacker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UndoTest {
    private static final PlayerInput UNDO = new PlayerInput.Undo();

    @Test
    void undoRestoresTheBoardTheQueueTheHoldAndTheScoreMoveByMove() {
        GameDriver game = GameDriver.mode("zen");
        List<Snapshot> starts = new ArrayList<>();
        while (game.now().counters().lines() < 3) {
            starts.add(game.now());
            if (starts.size() % 3 == 0) {
                game.keys("hold");
            }
            game.keys(Stacker.bestKeys(game.now()));
        }
        Collections.reverse(starts);

        for (Snapshot start : starts) {
            Snapshot now = game.keys("left down").input(UNDO).now();
            assertThat(List.of(now.board(), now.pieceQueue(), now.counters(), now.piece()))
                    .containsExactly(start.board(), start.pieceQueue(), start.counters(), start.piece());
        }
        Snapshot first = game.keys("left").now();
        assertThat(game.input(UNDO).now()).isEqualTo(first);
    }

    @Test
    void undoBringsBackABoardThatATopOutEmptied() {
        GameDriver game = GameDriver.mode("zen");
        List<String> full = List.of();
        while (game.events(Event.BoardEmptied.class).isEmpty()) {
            full = game.rows();
            game.keys("drop");
        }

        assertThat(game.keys("drop").input(UNDO).rows()).isEmpty();
        assertThat(game.input(UNDO).rows()).isEqualTo(full);
        assertThat(game.events(Event.BoardEmptied.class)).hasSize(1);
    }

    @Test
    void undoGoesBackAHundredMovesAndNoFurther() {
        GameDriver game = GameDriver.mode("zen").keys("drop ".repeat(130).strip());
        IntStream.range(0, 130).forEach(any -> game.input(UNDO));

        assertThat(game.now().counters().pieces()).isEqualTo(30);
    }

    @Test
    void otherModesIgnoreIt() {
        GameDriver game = GameDriver.mode("marathon").keys("drop");
        Snapshot before = game.now();

        assertThat(game.input(UNDO).now()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void aGameWithUndosVerifiesSeeksResumesAndListsOnlyTheMovesThatCount(long seed) {
        Recorder game = played(seed);
        Recorder resumed = Recorder.resume(
                ReplayFormat.salvage(ReplayFormat.write(game.partialReplay())).replay());
        Stream.of(game, resumed).forEach(each -> each.apply(each.time(), Playable.FIRST_SEAT, UNDO));
        assertThat(resumed.state()).isEqualTo(game.state());
        assertThat(resumed.statistics()).isEqualTo(game.statistics());

        game.end();
        Replay replay = ReplayFormat.read(ReplayFormat.write(game.finalReplay()));
        SeekIndex index = new SeekIndex(replay);
        assertThat(index.firstMismatch()).isEmpty();
        for (long moment = 0; moment < replay.length(); moment += 3 * Time.SECOND) {
            Playback fromTheStart = replay.playback();
            fromTheStart.advanceTo(moment);
            assertThat(index.at(moment).state()).isEqualTo(fromTheStart.state());
            assertThat(index.at(moment).statistics()).isEqualTo(fromTheStart.statistics());
        }

        List<PlayedMove> moves = replay.moves();
        Statistics statistics = game.statistics().of(Playable.FIRST_SEAT);
        assertThat(moves).hasSize(replay.summary().pieces());
        assertThat(moves).allMatch(move -> move.before().counters().pieces() == move.number() - 1);
        assertThat(statistics.clears().lines()).isEqualTo(replay.summary().lines());
        assertThat(statistics.finesse().faults())
                .isEqualTo(moves.stream()
                        .mapToInt(move -> move.finesse().latestFaults())
                        .sum());
        assertThat(moves.stream().limit(3).map(new Coach(replay.gameStart().setup())::judge))
                .allMatch(MoveReview::isJudged);
    }

    @Test
    void theSampleOfVersionTwoStillPlays() throws IOException {
        byte[] file = Files.readAllBytes(Path.of("src/test/resources/samples/replay-2-zen.fkr"));
        Replay replay = ReplayFormat.read(file);

        assertThat(file[4]).isEqualTo((byte) 2);
        assertThat(new SeekIndex(replay).firstMismatch()).isEmpty();
        assertThat(replay.moves()).hasSize(replay.summary().pieces()).isNotEmpty();
    }

    /** Plays 60 turns, of which about a third take back a move. */
    private static Recorder played(long seed) {
        Recorder game = new Recorder(Games.info(1, ""), GameDriver.setup("zen").gameStart(seed));
        SeededRandom random = new SeededRandom(seed);
        game.advanceTo(0);
        for (int turn = 0; turn < 60; turn++) {
            List<? extends Input> inputs = random.nextInt(3) == 0
                    ? List.of(UNDO)
                    : Step.parseAll("left right " + Stacker.bestKeys(game.snapshot())).stream()
                            .filter(Step.Act.class::isInstance)
                            .flatMap(step -> ((Step.Act) step).inputs().stream())
                            .toList();
            inputs.forEach(input -> game.apply(game.time() + Time.millis(20), Playable.FIRST_SEAT, input));
        }
        return game;
    }
}
