package org.fangkuai.bench;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.Executors;
import javafx.application.Application;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.stage.Stage;
import org.fangkuai.device.Speaker;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.mode.Opponent;
import org.fangkuai.progress.ProgressFile;
import org.fangkuai.progress.StudyFolder;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Settings;
import org.fangkuai.testing.TestMode;
import org.fangkuai.ui.ManualClock;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.loop.PulseTicker;
import org.fangkuai.ui.online.MemoryNetwork;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.services.SystemFilePicker;
import org.fangkuai.ui.theme.Fonts;
import org.fangkuai.ui.window.MainWindow;
import org.fangkuai.ui.window.PlatformServices;
import org.fangkuai.ui.window.Services;

/** The real window, with a match against seven Experts. No built-in mode has so many seats. */
public final class EightBoards extends Application {

    /** The JVM refuses to start a subclass of {@code Application} from the class path. */
    public static final class Launcher {
        private Launcher() {}

        public static void main(String[] arguments) {
            Map.of(
                            "prism.order",
                            "sw",
                            "prism.disableRegionCaching",
                            "true",
                            "prism.dirtyregioncount",
                            "15",
                            "javafx.animation.pulse",
                            "240")
                    .forEach(System::setProperty);
            launch(EightBoards.class);
        }
    }

    @Override
    public void start(Stage stage) {
        Path folder = Path.of(System.getenv("FANGKUAI_HOME"));
        Settings settings = Settings.DEFAULT.with(
                GameSettings.MODE, TestMode.versus(8, Opponent.EXPERT).mode());
        PlatformServices platform = new PlatformServices(
                Locale.US,
                "Player",
                Fonts.load(),
                () -> new PulseTicker(60),
                System::nanoTime,
                () -> 0,
                new Speaker(found -> {}),
                new SimpleBooleanProperty(),
                Executors.newCachedThreadPool(),
                new SystemFilePicker(),
                new MemoryNetwork(new ManualClock()));
        Services services = Services.of(
                new SettingsViewModel(settings, changes -> {}),
                new Notices(),
                new GamepadModel(),
                new AsyncGameStore(folder, problem -> {}),
                new ProgressFile(folder, problem -> {}),
                StudyFolder.in(folder),
                platform);
        new MainWindow(stage, services, OptionalLong.empty()).show();
    }
}
