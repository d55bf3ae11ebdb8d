package org.fangkuai.ui.loop;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ReplaySession;
import org.fangkuai.testing.Games;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class PlaybackViewModelTest extends ViewModelTestBase {
    private final ReplaySession session = new ReplaySession(new SeekIndex(Games.dropped(1, "", 8)));
    private final PlaybackViewModel model = new PlaybackViewModel(session, loops);

    @Test
    void itPlaysAtTheChosenSpeedAndStopsAfterTheEnd() {
        act(() -> {
            model.changeSpeed(1);
            model.toggle();
        });
        pass(500);
        assertThat(session.position()).isEqualTo(Time.SECOND);
        assertThat(model.playing().getValue()).isTrue();

        pass(5000);
        assertThat(model.playing().getValue()).isFalse();
        assertThat(clock.isTicking()).isFalse();
    }

    @Test
    void theSpeedStopsAtTheEndsOfItsList() {
        model.changeSpeed(99);
        assertThat(model.speed().get()).isEqualTo(8);
        model.changeSpeed(-99);
        assertThat(model.speed().get()).isEqualTo(0.25);
    }
}
