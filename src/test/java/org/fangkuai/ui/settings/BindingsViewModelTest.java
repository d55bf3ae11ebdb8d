package org.fangkuai.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.settings.Settings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class BindingsViewModelTest extends ViewModelTestBase {
    private final BindingsViewModel model = new BindingsViewModel(settings, Device.KEYBOARD);

    @Test
    void aKeyThatIsInUseMovesToTheNewAction() {
        model.await(Action.HOLD);
        model.offerKey("SPACE", Optional.empty());

        assertThat(model.keysOf(Action.HOLD).getValue()).contains("SPACE");
        assertThat(model.keysOf(Action.DROP).getValue()).doesNotContain("SPACE");
        assertThat(english(model.message())).startsWith("Space was in use for");
    }

    @Test
    void aRefusedKeyLeavesTheActionWaitingAndEscCancels() {
        model.await(Action.HOLD);
        model.offerKey("ALT", Optional.of(Message.of("binding.reserved", "Alt")));
        assertThat(model.waiting().getValue()).contains(Action.HOLD);

        model.offerKey("ESCAPE", Optional.empty());
        assertThat(model.waiting().getValue()).isEmpty();
        assertThat(settings.current().get()).isEqualTo(Settings.DEFAULT);
    }
}
