package org.fangkuai.ui.kit;

import java.util.List;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.session.players.BotFactory;
import org.fangkuai.settings.BotSettings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;

/** The services that any screen may use. */
public record Context(
        SettingsViewModel settings,
        LanguageChoice languages,
        Texts texts,
        Notices notices,
        GamepadModel pads,
        GameRepository repository,
        PlatformServices host) {
    public static Context of(
            SettingsViewModel settings,
            Notices notices,
            GamepadModel pads,
            AsyncGameStore gameStore,
            PlatformServices host) {
        LanguageChoice languages = new LanguageChoice(settings, notices, host);
        return new Context(
                settings,
                languages,
                new Texts(languages.spoken()),
                notices,
                pads,
                new GameRepository(gameStore, settings, notices, host),
                host);
    }

    public BotFactory botFactory() {
        return new BotFactory(
                host.background(),
                () -> new InputSpeed(InputSpeed.DEFAULT.gap(), settings.get(BotSettings.TAPS)),
                () -> settings.get(BotSettings.PROGRAM));
    }

    public BackgroundTasks tasks() {
        return new BackgroundTasks(host.background());
    }

    public FilePicker.Request fileRequest(String titleKey, String kindKey, List<String> extensions) {
        return new FilePicker.Request(texts.say(Message.of(titleKey)), texts.say(Message.of(kindKey)), extensions);
    }
}
