package org.fangkuai.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import org.fangkuai.settings.WindowSettings;
import org.junit.jupiter.api.Test;

class WindowPlacementTest {
    private static final Rectangle2D MAIN = new Rectangle2D(0, 30, 1920, 1050);
    private static final Rectangle2D ON_THE_LEFT = new Rectangle2D(-1280, 0, 1280, 1024);
    private static final Optional<WindowSettings.Place> SAVED_ON_THE_LEFT =
            Optional.of(new WindowSettings.Place(-1200, 40, 800, 900));

    @Test
    void theWindowReopensWhereItWas() {
        assertThat(WindowPlacement.frame(SAVED_ON_THE_LEFT, List.of(MAIN, ON_THE_LEFT)))
                .isEqualTo(new Rectangle2D(-1200, 40, 800, 900));
    }

    @Test
    void theWindowIsCentredOnTheMainScreenIfItsScreenIsGone() {
        assertThat(WindowPlacement.frame(SAVED_ON_THE_LEFT, List.of(MAIN)))
                .isEqualTo(new Rectangle2D(560, 105, 800, 900));
    }

    @Test
    void theWindowIsMovedFullyOntoTheScreenAndHasAMinimumSize() {
        assertThat(WindowPlacement.frame(Optional.of(new WindowSettings.Place(1900, -500, 30, 3000)), List.of(MAIN)))
                .isEqualTo(new Rectangle2D(1280, 30, 640, 1050));
    }

    @Test
    void theFirstWindowShrinksToASmallScreen() {
        assertThat(WindowPlacement.frame(Optional.empty(), List.of(new Rectangle2D(0, 0, 1024, 600))))
                .isEqualTo(new Rectangle2D(32, 0, 960, 600));
    }
}
