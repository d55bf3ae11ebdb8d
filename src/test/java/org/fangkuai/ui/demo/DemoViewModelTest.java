package org.fangkuai.ui.demo;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.DemoSession;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class DemoViewModelTest extends ViewModelTestBase {
    @Test
    void theBotPlaysTheChosenModeAndItsGameIsUnranked() {
        DemoViewModel model =
                new DemoViewModel(new DemoSession(bots, () -> 1, GameDriver.setup("classic")), loops, settings);

        act(() -> model.start(Modes.named("combo")));
        pass(1000);
        Replay replay = model.takeReplay();

        assertThat(model.setup().getValue().mode().id()).isEqualTo("combo");
        assertThat(replay.summary().lines()).isPositive();
        assertThat(replay.ranked()).isFalse();
        assertThat(clock.isTicking()).isFalse();
    }
}
