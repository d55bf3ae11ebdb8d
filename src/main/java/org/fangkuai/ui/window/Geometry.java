package org.fangkuai.ui.window;

import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** The window's size and place. */
final class Geometry {
    private static final double WIDTH = 960;
    private static final double HEIGHT = 805;
    private static final double LEAST_WIDTH = 640;
    private static final double LEAST_HEIGHT = 480;
    private static final Duration SETTLING = Duration.millis(500);

    private Geometry() {}

    static void open(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setWidth(Math.min(WIDTH, screen.getWidth()));
        stage.setHeight(Math.min(HEIGHT, screen.getHeight()));
        // Some window managers open a stage at its minimum size, so until it has settled that is the size wanted.
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        stage.show();
        PauseTransition settling = new PauseTransition(SETTLING);
        settling.setOnFinished(event -> {
            stage.setMinWidth(LEAST_WIDTH);
            stage.setMinHeight(LEAST_HEIGHT);
        });
        settling.play();
    }
}
