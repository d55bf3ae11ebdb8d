package org.fangkuai.ui.kit;

import java.util.List;
import org.fangkuai.bot.Fingers;
import org.fangkuai.play.Archive;
import org.fangkuai.play.Brains;
import org.fangkuai.storage.BotSettings;
import org.fangkuai.text.Message;

/** The services that any screen may use. */
public record Context(
        SettingsModel settings,
        LanguageChoice languages,
        Texts texts,
        Notices notices,
        PadHub pads,
        Library library,
        Host host) {
    public static Context of(SettingsModel settings, Notices notices, PadHub pads, Archive archive, Host host) {
        LanguageChoice languages = new LanguageChoice(settings, notices, host);
        return new Context(
                settings,
                languages,
                new Texts(languages.spoken()),
                notices,
                pads,
                new Library(archive, settings, notices, host),
                host);
    }

    public Brains brains() {
        return new Brains(
                host.background(),
                () -> new Fingers(Fingers.USUAL.gap(), settings.get(BotSettings.TAPS)),
                () -> settings.get(BotSettings.PROGRAM));
    }

    public Chores chores() {
        return new Chores(host.background());
    }

    public FilePicker.Request fileRequest(String titleKey, String kindKey, List<String> extensions) {
        return new FilePicker.Request(texts.say(Message.of(titleKey)), texts.say(Message.of(kindKey)), extensions);
    }
}
