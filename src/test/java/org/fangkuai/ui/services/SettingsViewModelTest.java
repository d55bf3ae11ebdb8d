package org.fangkuai.ui.services;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.fangkuai.settings.HandlingSettings;
import org.fangkuai.settings.Settings;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class SettingsViewModelTest extends ViewModelTestBase {
    @Test
    void aBoundPropertyAndItsSettingFollowEachOtherAndOnlyChangesAreSaved() {
        List<Settings> saved = new ArrayList<>();
        SettingsViewModel model = new SettingsViewModel(Settings.DEFAULT, saved::add);
        DoubleProperty slider = new SimpleDoubleProperty();
        model.bindRounded(slider, HandlingSettings.DAS);
        assertThat(saved).isEmpty();

        slider.set(99.6);
        assertThat(saved).containsExactly(Settings.DEFAULT.with(HandlingSettings.DAS, 100));

        model.restore(List.of(HandlingSettings.DAS));
        assertThat(slider.get()).isEqualTo((double) Settings.DEFAULT.get(HandlingSettings.DAS));
    }
}
