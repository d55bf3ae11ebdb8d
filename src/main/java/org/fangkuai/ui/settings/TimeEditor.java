package org.fangkuai.ui.settings;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import org.fangkuai.input.Frames;
import org.fangkuai.settings.Setting;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.view.Views;

/** Edits a duration with three linked controls: a slider, a field in milliseconds, and a field in frames. */
public final class TimeEditor extends HBox {
    private final Slider slider = new Slider();
    private final CheckedField millis = new CheckedField();
    private final CheckedField frames = new CheckedField();

    public TimeEditor() {
        getStyleClass().add("time-editor");
        millis.getStyleClass().add("millis");
        frames.getStyleClass().add("frames");

        slider.setBlockIncrement(1);
        slider.accessibleTextProperty().bind(accessibleTextProperty());
    }

    void edit(
            Texts texts,
            SettingsViewModel settings,
            Setting<Integer> setting,
            int max,
            Consumer<Optional<Message>> showError) {

        ObservableValue<Integer> time = settings.property(setting);
        slider.setMax(max);
        settings.bindRounded(slider.valueProperty(), setting);
        millis.edit(
                time.map(String::valueOf),
                text -> settings.set(setting, Frames.parseMillis(text, false, max)),
                showError);
        frames.edit(
                time.map(Frames::format),
                text -> settings.set(setting, Frames.parseMillis(text, true, max)),
                showError);
        getChildren()
                .setAll(slider, millis, unit(texts, "unit.millis", millis), frames, unit(texts, "unit.frames", frames));
    }

    private Label unit(Texts texts, String key, CheckedField field) {
        Label unit = Views.label(texts.of(key), "hint");
        unit.setMinWidth(USE_PREF_SIZE);
        field.accessibleTextProperty().bind(Bindings.concat(accessibleTextProperty(), ", ", unit.textProperty()));
        return unit;
    }
}
