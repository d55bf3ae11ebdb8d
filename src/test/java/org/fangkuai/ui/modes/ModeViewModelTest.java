package org.fangkuai.ui.modes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.OptionalLong;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.BadInputException;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class ModeViewModelTest extends ViewModelTestBase {
    private final ModeViewModel model = new ModeViewModel(settings, OptionalLong.of(7));

    @Test
    void aGivenSeedHoldsUntilAnotherModeIsChosen() {
        assertThat(model.setup().getValue().seed()).hasValue(7);
        model.choose(Modes.named("sprint"));
        assertThat(model.setup().getValue().seed()).isEmpty();
    }

    @Test
    void anOptionIsKeptForItsModeAndABadValueIsRefused() {
        model.choose(Modes.named("sprint"));
        Option lines = model.options().getValue().get(0);
        model.choose(lines, "20");
        assertThatThrownBy(() -> model.choose(lines, "21")).isInstanceOf(BadInputException.class);

        model.choose(Modes.named("zen"));
        model.choose(Modes.named("sprint"));
        assertThat(model.valueOf(lines).getValue()).isEqualTo("20");
    }
}
