package org.fangkuai.ui.settings;

import java.util.List;
import java.util.function.Function;
import javafx.scene.Parent;
import javafx.scene.control.Tab;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.storage.Setting;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Pickers;
import org.fangkuai.ui.kit.SettingsModel;
import org.fangkuai.ui.kit.Views;

/** The controller of one page of the settings. */
abstract class Page extends Controller {
    final Context context;
    private final String file;
    private final String titleKey;

    Page(Context context, String file, String titleKey) {
        super(context.texts());
        this.context = context;
        this.file = file;
        this.titleKey = titleKey;
    }

    /** What "Restore defaults" resets while this page is shown. */
    abstract List<Setting<?>> settings();

    final Tab load() {
        Tab tab = new Tab("", Views.load(file, Parent.class, this));
        tab.setId(titleKey.replace('.', '-'));
        tab.textProperty().bind(texts.of(titleKey));
        return tab;
    }

    final <T> void pick(SegmentedButton buttons, Setting<T> setting, List<T> values, Function<T, Message> name) {
        SettingsModel settings = context.settings();
        Pickers.fill(
                buttons,
                values,
                value -> texts.of(name.apply(value)),
                settings.property(setting),
                value -> settings.set(setting, value));
    }
}
