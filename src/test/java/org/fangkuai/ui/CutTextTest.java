package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;
import org.fangkuai.settings.Theme;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CutTextTest extends ScreenWalk {
    private final List<String> cut = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    /** The DOS theme has the widest letters, and 540 is the width of a portrait screen at 200%. */
    @ParameterizedTest
    @CsvSource({"EN, DOS, 640, 480", "ZH, NIGHT, 540, 900"})
    void noScreenCutsATextShort(Language language, Theme theme, int width, int height) throws Exception {
        walk(language, Optional.of(theme), width, height);

        assertThat(seen).anyMatch(text -> text.matches("(1,999,999|2,000,000),\\d{3}"));
        assertThat(cut).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("everyThemeAndSize")
    @EnabledIfSystemProperty(named = "long.tests", matches = "true")
    void norInAnyOtherThemeOrSize(Language language, Theme theme, int width, int height) throws Exception {
        noScreenCutsATextShort(language, theme, width, height);
    }

    static Stream<Arguments> everyThemeAndSize() {
        return Stream.of(Language.values())
                .flatMap(language -> Stream.of(Theme.values())
                        .flatMap(theme -> Stream.of(
                                Arguments.of(language, theme, 640, 480),
                                Arguments.of(language, theme, 960, 805),
                                Arguments.of(language, theme, 1920, 1080),
                                Arguments.of(language, theme, 540, 900))));
    }

    @Override
    void look(String stop, Scene scene) {
        descendants(scene.getRoot()).filter(WindowTestBase::isShown).forEach(node -> {
            if (node instanceof Text drawn
                    && drawn.getParent() instanceof Labeled label
                    && drawn != label.getGraphic()) {
                seen.add(drawn.getText());
                // Tabs that do not fit scroll, and are listed in a menu.
                if (label.getText() != null && !drawn.getText().equals(label.getText())) {
                    cut.add(stop + ": " + label.getText() + " is drawn as " + drawn.getText());
                } else if (!label.getStyleClass().contains("tab-label")
                        && label.localToScene(label.getLayoutBounds()).getMaxX() > scene.getWidth() + 1) {
                    cut.add(stop + ": " + label.getText() + " passes the edge");
                }
            }
        });
    }
}
