package org.fangkuai.ui.window;

import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.input.Action;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.progress.ProgressFile;
import org.fangkuai.progress.StudyFolder;
import org.fangkuai.session.LiveSession;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.session.Session;
import org.fangkuai.session.Soundtrack;
import org.fangkuai.session.players.BotFactory;
import org.fangkuai.settings.BotSettings;
import org.fangkuai.settings.SoundSettings;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.services.BackgroundReviews;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.FumenClipboard;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.LanguageChoice;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.ProgressViewModel;
import org.fangkuai.ui.services.SettingsViewModel;

/** The services of one window. Only this package sees them together; it gives each screen the few that it needs. */
public record Services(
        SettingsViewModel settings,
        LanguageChoice languages,
        Texts texts,
        Notices notices,
        GamepadModel pads,
        GameRepository repository,
        BackgroundTasks tasks,
        BackgroundReviews reviews,
        FumenClipboard clipboard,
        ProgressViewModel progress,
        StudyFolder positions,
        PlatformServices platform) {

    public static Services of(
            SettingsViewModel settings,
            Notices notices,
            GamepadModel pads,
            AsyncGameStore gameStore,
            ProgressFile progress,
            StudyFolder positions,
            PlatformServices platform) {
        LanguageChoice languages = new LanguageChoice(settings, notices, platform.locale(), platform.fonts());
        BackgroundTasks tasks = new BackgroundTasks(platform.background());
        GameRepository repository = new GameRepository(gameStore, settings, notices, platform.loginName());
        return new Services(
                settings,
                languages,
                new Texts(languages.current(), platform.fonts()::prepareFor),
                notices,
                pads,
                repository,
                tasks,
                new BackgroundReviews(repository, tasks),
                new FumenClipboard(tasks, notices),
                new ProgressViewModel(progress, tasks, platform.calendar()),
                positions,
                platform);
    }

    BotFactory bots() {
        return new BotFactory(
                platform.background(),
                () -> new InputSpeed(InputSpeed.DEFAULT.gap(), settings.get(BotSettings.TAPS)),
                () -> settings.get(BotSettings.PROGRAM));
    }

    /** Returns a factory for game loops that play sound. */
    GameLoop.Factory loops() {
        return session -> {
            GameLoop loop = silentLoop(session);
            playSoundOf(loop.state());
            return loop;
        };
    }

    void playSoundOf(GameState game) {
        Soundtrack soundtrack = new Soundtrack(platform.audio(), () -> settings.get(SoundSettings.TUNE));
        game.viewProperty().subscribe(soundtrack::follow);
    }

    GameLoop silentLoop(Session session) {
        return new GameLoop(platform.tickers().get(), session);
    }

    /**
     * Creates the view model of a game that is saved to {@code sink}. Keys that are bound to a command go to
     * {@code commands}.
     */
    GameViewModel game(
            GameLoop.Factory loops, ObservableValue<GameSetup> setup, ReplaySink sink, Consumer<Action> commands) {
        LiveSession session = new LiveSession(setup.getValue(), platform.seeds(), sink, bots());
        return new GameViewModel(session, loops, settings, setup, pads, commands);
    }
}
