package org.fangkuai.ui.window;

import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.text.Language;
import org.fangkuai.ui.theme.Appearance;

/** Decides the window's appearance from the settings, the mode and the language. */
final class AppearanceChoice {
    private AppearanceChoice() {}

    static ObservableValue<Appearance> of(Services services, ObservableValue<ModeSpec> spec) {
        ObjectProperty<Appearance> appearance = new SimpleObjectProperty<>();
        ObservableValue<Language> language = services.texts().language();
        // Reading the style sheets is slow, so it is done only when what they depend on has really changed.
        spec.flatMap(shown -> services.settings().current().map(settings -> LookSettings.look(settings, shown.hud())))
                .flatMap(look -> language.map(spoken -> Map.entry(look, spoken)))
                .subscribe(chosen -> appearance.set(Appearance.of(
                        chosen.getKey(),
                        chosen.getValue() == Language.ZH
                                ? services.platform().fonts().chineseFamily()
                                : Optional.empty())));
        return appearance;
    }
}
