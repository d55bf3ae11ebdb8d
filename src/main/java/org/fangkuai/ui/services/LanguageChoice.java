package org.fangkuai.ui.services;

import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.theme.Fonts;

/** Decides the language from the setting, the system's locale, and whether there is a font for it. */
public final class LanguageChoice {
    private static final Message NO_FONT = Message.of("notice.noChineseFont");

    private final ObjectProperty<Language> current = new SimpleObjectProperty<>(Language.EN);
    private final SettingsViewModel settings;
    private final Notices notices;
    private final Locale system;
    private final Fonts fonts;

    public LanguageChoice(SettingsViewModel settings, Notices notices, Locale system, Fonts fonts) {
        this.settings = settings;
        this.notices = notices;
        this.system = system;
        this.fonts = fonts;
        settings.property(GameSettings.LANGUAGE).subscribe(this::apply);
    }

    /**
     * Sets the language, where empty means the system's. Choosing a language that has no font posts the notice again,
     * even if that language was already chosen.
     */
    public void choose(Optional<Language> language) {
        settings.set(GameSettings.LANGUAGE, language);
        apply(language);
    }

    /** Returns a language's name in that language, or a substitute if there is no font for it. */
    public Message nameOf(Language language) {
        return Message.of(canShow(language) ? "language." + Names.of(language) : "language.withoutFont");
    }

    public ObservableValue<Language> current() {
        return current;
    }

    private void apply(Optional<Language> setting) {
        Language wanted = setting.orElse(Language.of(system));
        if (canShow(wanted)) {
            notices.withdraw(NO_FONT);
            current.set(wanted);
        } else {
            notices.post(NO_FONT);
        }
    }

    private boolean canShow(Language language) {
        return language != Language.ZH || fonts.hasChinese();
    }
}
