package org.fangkuai.ui.kit;

/** The services that any screen may use. */
public record Context(
        SettingsModel settings, LanguageChoice languages, Texts texts, Notices notices, PadHub pads, Host host) {
    public static Context of(SettingsModel settings, Notices notices, PadHub pads, Host host) {
        LanguageChoice languages = new LanguageChoice(settings, notices, host);
        return new Context(settings, languages, new Texts(languages.spoken()), notices, pads, host);
    }
}
