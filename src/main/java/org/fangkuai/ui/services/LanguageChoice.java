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

    private final ObjectProperty<Language> spoken = new SimpleObjectProperty<>(Language.EN);
    private final SettingsViewModel settings;
    private final Notices notices;
    private final Locale system;
    private final Fonts fonts;

    public LanguageChoice(SettingsViewModel settings, Notices notices, Locale system, Fonts fonts) {
        this.settings = settings;
        this.notices = notices;
        this.system = system;
        this.fonts = fonts;
        settings.property(GameSettings.LANGUAGE).subscribe(this::speak);
    }

    /** Empty follows the system. Asking again for a language that cannot be shown says again why. */
    public void choose(Optional<Language> language) {
        settings.set(GameSettings.LANGUAGE, language);
        speak(language);
    }

    /** A language's name for itself, where that can be shown. */
    public Message nameOf(Language language) {
        return Message.of(canShow(language) ? "language." + Names.of(language) : "language.withoutFont");
    }

    public ObservableValue<Language> spoken() {
        return spoken;
    }

    private void speak(Optional<Language> setting) {
        Language wanted = setting.orElse(Language.of(system));
        if (canShow(wanted)) {
            notices.withdraw(NO_FONT);
            spoken.set(wanted);
        } else {
            notices.post(NO_FONT);
        }
    }

    private boolean canShow(Language language) {
        return language != Language.ZH || fonts.hasChinese();
    }
}
