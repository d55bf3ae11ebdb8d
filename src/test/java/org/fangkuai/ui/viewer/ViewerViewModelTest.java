package org.fangkuai.ui.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.match.MatchScore;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.session.RecordedRound;
import org.fangkuai.session.ViewState;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Matches;
import org.fangkuai.testing.MoveLists;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.text.Language;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ViewerViewModelTest extends ViewModelTestBase {
    private final Replay replay = Games.dropped(1, "Ann", 8);
    private ViewerViewModel model;

    @BeforeEach
    void create() {
        model = new ViewerViewModel(new SeekIndex(replay), loops, tasks, repository, notices);
    }

    @AfterEach
    void leave() {
        act(model.timeline()::stop);
    }

    @Test
    void aRoundShowsItsScoreAndStepsThroughItsStoredMatch() {
        List<Replay> rounds = Matches.wonBy(1, 0, 1, 0);
        act(() -> rounds.forEach(repository::save));
        act(() -> model.open(new SeekIndex(rounds.get(1))));
        assertThat(List.of(english(model.roundName()), score())).containsExactly("Round 2", "Ann 1:0");

        act(() -> model.seek(model.length()));
        assertThat(score()).isEqualTo("Ann 1:1");

        act(() -> model.stepRound(-1));
        assertThat(List.of(english(model.roundName()), score())).containsExactly("Round 1", "Ann 0:0");
        assertThat(model.hasRound(-1).get()).isFalse();
    }

    @Test
    void anImportedRoundsScoreChangesSidesWithItsPlayers() {
        List<RecordedRound> rounds = RecordedRound.allOf(ReplayReader.read(TetrioFiles.match()), Optional.empty());
        act(() -> model.open(new SeekIndex(rounds.get(1).game()), rounds));
        assertThat(score()).isEqualTo("Bob 0:1");

        act(model::showOtherPlayer);
        assertThat(score()).isEqualTo("Ann 1:0");
    }

    @Test
    void itStepsFromLockToLockAndCannotBePlayedOnAtTheEnd() {
        act(() -> {
            model.open(new SeekIndex(replay));
            model.stepForward();
            model.stepForward();
        });
        assertThat(model.positionText()).isEqualTo("0:01 / 0:04");
        assertThat(model.canPlayOn()).isTrue();
        assertThat(Language.EN.say(model.caption(Language.EN)))
                .startsWith("Marathon")
                .contains("Ann");

        act(() -> model.seek(model.length()));
        assertThat(model.canPlayOn()).isFalse();
    }

    @Test
    void aListOfMovesCanBeWatchedAndPlayedOnButNotSaved() {
        act(() -> model.open(new SeekIndex(MoveLists.of(replay))));
        pass(1200);

        assertThat(rows(model.playback().state())).isNotEmpty();
        assertThat(model.replay().getValue()).isEmpty();
        assertThat(model.canPlayOn()).isTrue();
    }

    @Test
    void anImportedRoundChangesSidesAtTheSameMoment() {
        GameRecord round =
                ReplayReader.read(TetrioFiles.match()).rounds().get(0).game();
        act(() -> {
            model.open(new SeekIndex(round));
            model.seek(3 * Time.SECOND);
            model.showOtherPlayer();
        });
        ViewState view = model.playback().state().viewProperty().get();

        assertThat(List.of(view.playerName(), view.atSeat(1).playerName())).containsExactly("Bob", "Ann");
        assertThat(model.position()).isEqualTo(3 * Time.SECOND);
        assertThat(model.playback().playing().getValue()).isTrue();
    }

    private String score() {
        ViewState view = model.playback().state().viewProperty().get();
        MatchScore score = view.playInfo().matchScore();
        return view.playerName() + " " + score.winsOf(0) + ":" + score.winsOf(1);
    }
}
