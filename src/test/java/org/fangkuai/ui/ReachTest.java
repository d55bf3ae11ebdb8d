package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.WindowSettings;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.fangkuai.ui.controls.RowList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every control has a name, Tab or F10 gets to it, and no text is cut off. */
class ReachTest extends WindowTestBase {
    private static final List<Class<?>> CONTROLS =
            List.of(ButtonBase.class, ComboBoxBase.class, Slider.class, TextInputControl.class, RowList.class);

    @ParameterizedTest
    @CsvSource({"classic, EN", "retro, EN", "marathon, EN", "marathon, ZH", "custom, ZH", "nes, EN"})
    void theSmallestWindow(String mode, Language language) {
        saved = saved.with(GameSettings.LANGUAGE, Optional.of(language))
                .with(WindowSettings.PLACE, Optional.of(new WindowSettings.Place(0, 0, 640, 480)));
        open(mode);

        check(stage.getScene());
    }

    @ParameterizedTest
    @EnumSource
    void everyPageOfTheSettings(Language language) {
        saved = saved.with(GameSettings.LANGUAGE, Optional.of(language));
        open("classic");
        type(KeyCode.F3);
        TabPane pages = find("#tabs", TabPane.class);

        for (Tab page : pages.getTabs()) {
            onFx(() -> pages.getSelectionModel().select(page));
            check(pages.getScene());
        }
    }

    @Test
    void theMenusByKeyboard() {
        open("classic");
        type(KeyCode.F10, KeyCode.DOWN, KeyCode.ENTER);

        assertThat(isEnabled("#end")).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void recordsAndTheViewerInTheSmallestWindow(Language language) throws IOException {
        Games.store(dataFolder, Games.played("sprint", 1));
        saved = saved.with(GameSettings.LANGUAGE, Optional.of(language))
                .with(WindowSettings.PLACE, Optional.of(new WindowSettings.Place(0, 0, 640, 480)));
        open("sprint");
        type(KeyCode.F6);
        settle();
        for (int page = 0; page < 4; page++) {
            ToggleButton button =
                    find("#sheets", SegmentedButton.class).getButtons().get(page);
            onFx(() -> button.setSelected(true));
            check(stage.getScene());
        }

        robot.doubleClickOn(find("#games .result-row", Node.class));
        settle();
        assertThat(shows("#seekBar")).isTrue();
        check(stage.getScene());
    }

    @ParameterizedTest
    @EnumSource
    void theReviewAndAnalyseInTheSmallestWindow(Language language) {
        saved = saved.with(GameSettings.LANGUAGE, Optional.of(language))
                .with(WindowSettings.PLACE, Optional.of(new WindowSettings.Place(0, 0, 640, 480)));
        play("marathon");
        typeAtOnce("drop ".repeat(15));
        type(KeyCode.F9);
        settle();
        assertThat(shows("#tryAgain")).isTrue();
        check(stage.getScene());
        type(KeyCode.F12);
        for (ToggleButton page : find("#sheets", SegmentedButton.class).getButtons()) {
            onFx(() -> page.setSelected(true));
            check(stage.getScene());
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyPageAndExerciseOfLearnInTheSmallestWindow(Language language) {
        saved = saved.with(GameSettings.LANGUAGE, Optional.of(language))
                .with(WindowSettings.PLACE, Optional.of(new WindowSettings.Place(0, 0, 640, 480)));
        open("classic");
        click("#learnTab");
        check(stage.getScene());

        for (int page = 1; page < 5; page++) {
            pressWithCtrl(KeyCode.TAB);
            check(stage.getScene());
            type(KeyCode.ENTER);
            check(stage.getScene());
        }
    }

    private void check(Scene scene) {
        onFx(() -> {
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            List<Node> shown =
                    descendants(scene.getRoot()).filter(WindowTestBase::isShown).toList();
            List<Node> controls = shown.stream()
                    .filter(node -> CONTROLS.stream().anyMatch(type -> type.isInstance(node))
                            && !node.isDisabled()
                            && !(node instanceof MenuButton))
                    .toList();

            assertThat(controls)
                    .isNotEmpty()
                    .allMatch(control -> !nameOf(control).isBlank(), "has a name");
            assertThat(reachedByTab(scene))
                    .containsAll(controls.stream()
                            .filter(control -> !(control instanceof Toggle toggle
                                    && toggle.getToggleGroup() != null
                                    && !toggle.isSelected()))
                            .toList());
            assertThat(shown)
                    .filteredOn(Text.class::isInstance)
                    .noneMatch(text -> ((Text) text).getText().endsWith("..."), "is cut off");
            assertThat(controls)
                    .allMatch(
                            control -> control.localToScene(control.getLayoutBounds())
                                            .getMaxX()
                                    <= scene.getWidth(),
                            "is inside");
        });
    }

    private static String nameOf(Node control) {
        return Objects.requireNonNullElse(
                control.getAccessibleText(), control instanceof Labeled labeled ? labeled.getText() : "");
    }

    private static Set<Node> reachedByTab(Scene scene) {
        Set<Node> reached = new HashSet<>();
        while (reached.add(scene.getFocusOwner())) {
            scene.getFocusOwner()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
        }
        return reached;
    }
}
