package org.fangkuai.ui.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Slider;
import javafx.scene.control.Tab;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.settings.Setting;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The controller of one page of the settings. */
public abstract class SettingsPage extends Controller {
    private static final int SLIDER_STEP = 5;

    final SettingsViewModel settings;
    private final String file;
    private final String titleKey;

    SettingsPage(Texts texts, SettingsViewModel settings, String file, String titleKey) {
        super(texts);
        this.settings = settings;
        this.file = file;
        this.titleKey = titleKey;
    }

    /** What "Restore defaults" resets while this page is shown. */
    abstract List<Setting<?>> shownSettings();

    /** Called when the player switches from this page to another, or closes the dialog. */
    void leave() {}

    /** Creates the page's tab. The content is loaded when the tab is first selected. */
    final Tab tab() {
        Tab tab = new Tab();
        tab.selectedProperty().subscribe(selected -> {
            if (selected && tab.getContent() == null) {
                tab.setContent(Views.load(file, Parent.class, this));
            }
        });
        tab.setId(titleKey.replace('.', '-'));
        tab.textProperty().bind(texts.of(titleKey));
        return tab;
    }

    final <T> void pick(SegmentedButton buttons, Setting<T> setting, List<T> values, Function<T, Message> name) {
        Pickers.fill(
                buttons,
                values,
                value -> texts.of(name.apply(value)),
                settings.property(setting),
                value -> settings.set(setting, value));
    }

    /**
     * Binds a combo box to a setting that may be automatic. The labels have keys such as {@code theme.auto} and
     * {@code theme.night}.
     */
    final <E extends Enum<E>> void pickOrAuto(
            ComboBox<Optional<E>> box, Setting<Optional<E>> setting, List<Optional<E>> values, String keyPrefix) {
        Pickers.fill(
                box,
                values,
                value -> texts.of(keyPrefix + "." + value.map(Names::of).orElse("auto")),
                settings.property(setting),
                value -> settings.set(setting, value));
    }

    final void bindCheckBox(CheckBox box, Setting<Boolean> setting) {
        settings.bind(box.selectedProperty(), setting);
    }

    final void bindSlider(Slider slider, Setting<Integer> setting, int max) {
        slider.setMax(max);
        slider.setBlockIncrement(SLIDER_STEP);
        settings.bindRounded(slider.valueProperty(), setting);
    }
}
