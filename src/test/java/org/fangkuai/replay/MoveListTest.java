package org.fangkuai.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fangkuai.board.BoardText;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.PlantedBlunders;
import org.fangkuai.coach.Review;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.match.MatchState;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.session.ReplaySession;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.MoveLists;
import org.junit.jupiter.api.Test;

class MoveListTest {
    @Test
    void theCoachGradesAGameAlikeWithOrWithoutItsInputs() {
        GameSetup setup = GameDriver.setup("ultra");
        Replay replay = PlantedBlunders.play(setup, 3, 20, 30).replay();
        Coach coach = new Coach(setup);

        List<MoveReview> exact = replay.moves().stream().map(coach::judge).toList();
        List<MoveReview> given =
                MoveLists.of(replay).moves().stream().map(coach::judge).toList();

        assertThat(new Review(given).mistakes()).isNotEmpty().isEqualTo(new Review(exact).mistakes());
        assertThat(given.stream().map(MoveReview::better))
                .containsExactlyElementsOf(
                        exact.stream().map(MoveReview::better).toList());
    }

    @Test
    void theViewerShowsEachBoardAtTheTimeOfEachLock() throws IOException {
        Replay replay = ReplayFiles.read(Path.of("src/test/resources/samples/replay-1-versus.fkr"));
        SeekIndex exact = new SeekIndex(replay);
        ReplaySession viewer = new ReplaySession(new SeekIndex(MoveLists.of(replay)));
        List<PlayedMove> moves = replay.moves();

        assertThat(moves).hasSizeGreaterThan(10);
        for (PlayedMove move : moves.subList(0, moves.size() - 1)) {
            viewer.seek(move.lock().time());
            MatchState expected = exact.at(move.lock().time()).state();

            assertThat(BoardText.format(viewer.view().game().board()))
                    .isEqualTo(BoardText.format(expected.board(0).board()));
            assertThat(viewer.view().game().elapsed())
                    .isEqualTo(expected.board(0).elapsed());
            assertThat(viewer.view().atSeat(1).game().counters().pieces())
                    .isEqualTo(expected.board(1).counters().pieces());
        }
    }

    @Test
    void aFinishedRaceEndsFinished() {
        Snapshot end = new SeekIndex(MoveLists.of(Games.played("sprint", 1, "rows", "20"))).end();

        assertThat(end.outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(end.counters().lines()).isGreaterThanOrEqualTo(20);
    }
}
