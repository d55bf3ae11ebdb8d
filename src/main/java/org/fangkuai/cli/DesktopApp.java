package org.fangkuai.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import org.fangkuai.device.Gamepads;
import org.fangkuai.device.Speaker;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.history.UnsavedGames;
import org.fangkuai.io.ErrorLog;
import org.fangkuai.progress.ProgressFile;
import org.fangkuai.progress.StudyFolder;
import org.fangkuai.settings.Settings;
import org.fangkuai.settings.SettingsFile;
import org.fangkuai.settings.SettingsSaver;
import org.fangkuai.text.Language;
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

/** The JavaFX application: it wires the window to the real clock, disk, gamepads, speaker and network. */
public final class DesktopApp extends Application {
    /** How long a signal waits for the JavaFX thread to hand over the game in progress. */
    private static final long HANDOVER_SECONDS = 2;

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
        PlatformServices platform = platform(speaker, audioMissing);
        AsyncGameStore gameStore = new AsyncGameStore(options.dataFolder(), report);
        closers.push(gameStore::close);
        ProgressFile progress = new ProgressFile(options.dataFolder(), report);
        closers.push(progress::close);
        Services services = Services.of(
                new SettingsViewModel(options.applyTo(saved), saver::save),
                notices,
                pads,
                gameStore,
                progress,
                StudyFolder.in(options.dataFolder()),
                platform);
        MainWindow window = new MainWindow(stage, services, options.seed());
        catchErrors(window.crashHandler(ErrorLog.in(options.dataFolder())));
        window.show();
        Signals.beforeExit(
                () -> stopOnSignal(window, gameStore, services.texts().language()));
        openWhatWasAskedFor(window);
        window.afterFirstFrame(() -> {
            services.repository().refresh();
            services.progress().reload();
            window.reviewWhenIdle();
            gamepads.start();
            speaker.start();
        });
    }

    @Override
    public synchronized void stop() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }

    private PlatformServices platform(Speaker speaker, ObservableValue<Boolean> audioMissing) {
        ExecutorService background = Executors.newCachedThreadPool();
        closers.push(background::shutdown);
        SystemNetwork network = new SystemNetwork();
        closers.push(network::close);
        return new PlatformServices(
                Locale.getDefault(),
                System.getProperty("user.name", ""),
                fonts.join(),
                () -> new PulseTicker(PrismOptions.framesPerSecond()),
                new SplittableRandom()::nextLong,
                () -> LocalDate.now(ZoneId.systemDefault()).toEpochDay(),
                speaker,
                audioMissing,
                background,
                new SystemFilePicker(),
                network);
    }

    private void openWhatWasAskedFor(MainWindow window) {
        if (!options.asksForAGame()) {
            window.offerUnfinished();
        }
        options.invitation().ifPresent(window::join);
        if (!options.replays().isEmpty()) {
            window.open(options.replays().stream().map(Path::of).toArray(Path[]::new));
        }
    }

    private void stopOnSignal(MainWindow window, AsyncGameStore gameStore, ObservableValue<Language> language) {
        CompletableFuture.runAsync(window::stopPlaying, Platform::runLater)
                .completeOnTimeout(null, HANDOVER_SECONDS, TimeUnit.SECONDS)
                .exceptionally(failed -> null)
                .join();
        stop();
        gameStore
                .unsaved()
                .map(DesktopApp::rescue)
                .ifPresent(Console.of(System.in, System.out, System.err, language.getValue())::warn);
    }

    /** Nobody can be asked after a signal, so the games go to the temporary folder. Returns what became of them. */
    private static Message rescue(UnsavedGames unsaved) {
        try {
            Path folder = Files.createTempDirectory("fangkuai-unsaved-");
            unsaved.writeTo(folder.resolve(unsaved.firstName()));
            return Message.of("unsaved.rescued", unsaved.games().size(), unsaved.reason(), folder.toString());
        } catch (IOException e) {
            return Message.of("unsaved.lost", unsaved.games().size(), unsaved.reason());
        }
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
