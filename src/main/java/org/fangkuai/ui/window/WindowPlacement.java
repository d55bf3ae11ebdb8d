package org.fangkuai.ui.window;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.fangkuai.settings.WindowSettings;
import org.fangkuai.ui.services.SettingsViewModel;

/**
 * Restores and saves the window's size and position, and whether it fills the screen. They are kept in the settings.
 */
final class WindowPlacement {
    private static final double WIDTH = 960;
    private static final double HEIGHT = 805;
    private static final double DEFAULT_TITLE_BAR = 25;
    private static final double MIN_WIDTH = 640;
    private static final double MIN_HEIGHT = 480;
    private static final Duration SETTLING = Duration.millis(500);

    private final Stage stage;
    private final SettingsViewModel settings;
    private final Rectangle2D frame;

    WindowPlacement(Stage stage, SettingsViewModel settings) {
        this.stage = stage;
        this.settings = settings;
        List<Rectangle2D> screens = Stream.concat(Stream.of(Screen.getPrimary()), Screen.getScreens().stream())
                .map(Screen::getVisualBounds)
                .toList();
        frame = frame(settings.get(WindowSettings.PLACE), screens);
    }

    /** Creates a scene of about its final size. A scene without a size would be styled and laid out twice. */
    Scene sceneFor(Parent root) {
        return new Scene(root, frame.getWidth(), frame.getHeight() - DEFAULT_TITLE_BAR);
    }

    /**
     * Returns window bounds that fit entirely on the screen which overlaps the saved bounds most. If no screen overlaps
     * them, the window is centred on the first screen.
     */
    static Rectangle2D frame(Optional<WindowSettings.Place> saved, List<Rectangle2D> screens) {
        Rectangle2D wanted = saved.map(place -> new Rectangle2D(place.x(), place.y(), place.width(), place.height()))
                .orElse(new Rectangle2D(0, 0, WIDTH, HEIGHT));
        Optional<Rectangle2D> home = screens.stream()
                .filter(screen -> saved.isPresent() && screen.intersects(wanted))
                .max(Comparator.comparing(screen -> overlap(screen, wanted)));
        Rectangle2D screen = home.orElse(screens.get(0));
        double width = Math.min(Math.max(MIN_WIDTH, wanted.getWidth()), screen.getWidth());
        double height = Math.min(Math.max(MIN_HEIGHT, wanted.getHeight()), screen.getHeight());
        double spareX = screen.getWidth() - width;
        double spareY = screen.getHeight() - height;
        double x = home.isPresent() ? Math.max(0, Math.min(spareX, wanted.getMinX() - screen.getMinX())) : spareX / 2;
        double y = home.isPresent() ? Math.max(0, Math.min(spareY, wanted.getMinY() - screen.getMinY())) : spareY / 2;
        return new Rectangle2D(screen.getMinX() + Math.floor(x), screen.getMinY() + Math.floor(y), width, height);
    }

    void open() {
        stage.setX(frame.getMinX());
        stage.setY(frame.getMinY());
        stage.setWidth(frame.getWidth());
        stage.setHeight(frame.getHeight());
        // Some window managers open a stage at its minimum size, so the minimum is the wanted size until the stage
        // settles.
        stage.setMinWidth(frame.getWidth());
        stage.setMinHeight(frame.getHeight());
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.show();
        PauseTransition settling = new PauseTransition(SETTLING);
        settling.setOnFinished(event -> settle());
        settling.play();
    }

    private void settle() {
        // The frame is under the minimum only if the screen is, as in portrait at 200%.
        stage.setMinWidth(Math.min(MIN_WIDTH, frame.getWidth()));
        stage.setMinHeight(Math.min(MIN_HEIGHT, frame.getHeight()));
        stage.setMaximized(settings.get(WindowSettings.MAXIMISED));
        settings.property(WindowSettings.FULL_SCREEN).subscribe(stage::setFullScreen);
        stage.fullScreenProperty().subscribe((before, full) -> settings.set(WindowSettings.FULL_SCREEN, full));

        // A window manager may report a new size and maximising in either order, so only a stable state is saved.
        PauseTransition saveDelay = new PauseTransition(SETTLING);
        saveDelay.setOnFinished(event -> savePlacement());
        Stream.of(
                        stage.xProperty(),
                        stage.yProperty(),
                        stage.widthProperty(),
                        stage.heightProperty(),
                        stage.maximizedProperty())
                .forEach(property -> property.subscribe((before, now) -> saveDelay.playFromStart()));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            if (saveDelay.getStatus() == Animation.Status.RUNNING) {
                saveDelay.stop();
                savePlacement();
            }
        });
    }

    private void savePlacement() {
        if (!stage.isShowing() || stage.isFullScreen() || stage.isIconified()) {
            return;
        }
        settings.set(WindowSettings.MAXIMISED, stage.isMaximized());
        if (!stage.isMaximized()) {
            settings.set(
                    WindowSettings.PLACE,
                    Optional.of(new WindowSettings.Place(
                            (int) stage.getX(), (int) stage.getY(), (int) stage.getWidth(), (int) stage.getHeight())));
        }
    }

    private static double overlap(Rectangle2D one, Rectangle2D other) {
        return (Math.min(one.getMaxX(), other.getMaxX()) - Math.max(one.getMinX(), other.getMinX()))
                * (Math.min(one.getMaxY(), other.getMaxY()) - Math.max(one.getMinY(), other.getMinY()));
    }
}
