package org.fangkuai.ui.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.MoveLists;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.text.Language;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class ViewerViewModelTest extends ViewModelTestBase {
    private final Replay replay = Games.dropped(1, "Ann", 8);
    private final ViewerViewModel model = new ViewerViewModel(new SeekIndex(replay), loops, tasks, notices);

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
}
