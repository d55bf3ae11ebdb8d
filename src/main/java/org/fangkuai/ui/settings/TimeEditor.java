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
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.SettingsViewModel;
import org.fangkuai.ui.kit.Views;

/** Edits a time in three ways at once: by a slider, in milliseconds, and in frames. */
public final class TimeEditor extends HBox {
    private final Slider slider = new Slider();
    private final CheckedField millis = new CheckedField();
    private final CheckedField frames = new CheckedField();

    public TimeEditor() {
        getStyleClass().add("time-editor");
        millis.getStyleClass().add("millis");
        frames.getStyleClass().add("frames");
        setMinWidth(USE_PREF_SIZE);
        slider.setBlockIncrement(1);
        slider.accessibleTextProperty().bind(accessibleTextProperty());
    }

    void edit(Context context, Setting<Integer> setting, int max, Consumer<Optional<Message>> complain) {
        SettingsViewModel settings = context.settings();
        ObservableValue<Integer> time = settings.property(setting);
        slider.setMax(max);
        settings.bind(slider, setting);
        millis.edit(
                time.map(String::valueOf),
                text -> settings.set(setting, Frames.parseMillis(text, false, max)),
                complain);
        frames.edit(
                time.map(Frames::format), text -> settings.set(setting, Frames.parseMillis(text, true, max)), complain);
        getChildren()
                .setAll(
                        slider,
                        millis,
                        unit(context.texts(), "unit.millis", millis),
                        frames,
                        unit(context.texts(), "unit.frames", frames));
    }

    private Label unit(Texts texts, String key, CheckedField field) {
        Label unit = Views.label(texts.of(key), "hint");
        unit.setMinWidth(USE_PREF_SIZE);
        field.accessibleTextProperty().bind(Bindings.concat(accessibleTextProperty(), ", ", unit.textProperty()));
        return unit;
    }
}
