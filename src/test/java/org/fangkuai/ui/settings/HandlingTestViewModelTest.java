package org.fangkuai.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.input.PhysicalKey;
import org.fangkuai.session.LiveSession;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.session.Status;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.input.GamepadModel;
import org.junit.jupiter.api.Test;

class HandlingTestViewModelTest extends ViewModelTestBase {
    @Test
    void itPlaysOnlyWhileActiveAndLeavesCommandKeysToTheDialog() {
        HandlingTestViewModel model = new HandlingTestViewModel(
                settings,
                setup -> new GameViewModel(
                        new LiveSession(setup.getValue(), () -> 1, ReplaySink.NONE, bots),
                        loops,
                        settings,
                        setup,
                        new GamepadModel(),
                        command -> {}));
        act(() -> model.setActive(true));
        tap(model, "SPACE");
        assertThat(rows(model.state())).isNotEmpty();
        assertThat(model.actionOf(PhysicalKey.keyboard("ESCAPE"))).isEmpty();

        act(model::interrupt);
        assertThat(model.state().status()).isEqualTo(Status.PLAYING);

        act(() -> model.setActive(false));
        assertThat(clock.isTicking()).isFalse();
    }
}
