package org.fangkuai.cli;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.stage.Stage;
import org.fangkuai.device.Gamepads;
import org.fangkuai.device.Speaker;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.io.ErrorLog;
import org.fangkuai.settings.Settings;
import org.fangkuai.settings.SettingsFile;
import org.fangkuai.settings.SettingsSaver;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.loop.PulseTicker;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.services.SystemFilePicker;
import org.fangkuai.ui.theme.Fonts;
import org.fangkuai.ui.window.MainWindow;
import org.fangkuai.ui.window.PlatformServices;
import org.fangkuai.ui.window.Services;

/** The JavaFX application: it wires the window to the real clock, disk, gamepads and speaker. */
public final class DesktopApp extends Application {

    private final List<Message> problems = new ArrayList<>();
    private final Deque<Runnable> closers = new ArrayDeque<>();
    private WindowOptions options = new WindowOptions();
    private Settings saved = Settings.DEFAULT;

    /** The fonts load in the background while the settings are read and the stage is created. */
    private final CompletableFuture<Fonts> fonts = CompletableFuture.supplyAsync(Fonts::load);

    /** Returns when the window has been closed. */
    static void open(List<String> arguments) {
        PrismOptions.prepare();
        launch(DesktopApp.class, arguments.toArray(String[]::new));
    }

    /** Runs before the JavaFX thread takes over, so it may block to read the settings file. */
    @Override
    public void init() {
        options = WindowOptions.parse(getParameters().getRaw());
        saved = settingsFile().load(problems::add);
    }

    @Override
    public void start(Stage stage) {
        Notices notices = new Notices();
        problems.forEach(notices::post);
        Consumer<Message> report = problem -> Platform.runLater(() -> notices.post(problem));
        SettingsSaver saver = new SettingsSaver(settingsFile(), report);
        closers.push(saver::close);
        GamepadModel pads = new GamepadModel();
        Gamepads gamepads = new Gamepads(event -> Platform.runLater(() -> pads.accept(event)));
        closers.push(gamepads::close);
        BooleanProperty audioMissing = new SimpleBooleanProperty();
        Speaker speaker = new Speaker(found -> Platform.runLater(() -> audioMissing.set(!found)));
        closers.push(speaker::close);
        ExecutorService background = Executors.newCachedThreadPool();
        closers.push(background::shutdown);
        AsyncGameStore gameStore = new AsyncGameStore(options.dataFolder(), report);
        closers.push(gameStore::close);
        Services services = Services.of(
                new SettingsViewModel(options.applyTo(saved), saver::save),
                notices,
                pads,
                gameStore,
                new PlatformServices(
                        Locale.getDefault(),
                        System.getProperty("user.name", ""),
                        fonts.join(),
                        PulseTicker::new,
                        new SplittableRandom()::nextLong,
                        speaker,
                        audioMissing,
                        background,
                        new SystemFilePicker()));
        MainWindow window = new MainWindow(stage, services, options.seed());
        catchErrors(window.crashHandler(ErrorLog.in(options.dataFolder())));
        window.show();
        if (!options.asksForAGame()) {
            window.offerUnfinished();
        }
        options.replay().map(Path::of).ifPresent(window::open);
        window.afterFirstFrame(() -> {
            services.repository().refresh();
            gamepads.start();
            speaker.start();
        });
    }

    @Override
    public void stop() {
        closers.forEach(Runnable::run);
    }

    /**
     * Sends uncaught errors to the crash handler, and also prints them in case the game was started from a terminal.
     */
    private static void catchErrors(Thread.UncaughtExceptionHandler crashHandler) {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace(System.err);
            crashHandler.uncaughtException(thread, error);
        });
    }

    private SettingsFile settingsFile() {
        return new SettingsFile(options.dataFolder(), KeyNames::isBindable);
    }
}
