package org.fangkuai.ui.settings;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.fangkuai.board.BoardText;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.settings.Look;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.settings.Theme;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.scenery.Backdrop;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.theme.Appearances;

/** A button for each theme, with a thumbnail that the game's own painters paint in that theme. */
final class ThemePicker {
    private static final Thumbnail.Picture STACK = Thumbnail.Picture.of(BoardText.parse(
            List.of("....TTT...", ".....T....", "..........", "L.......OO", "L..SS..JOO", "LLSSZZ.JJJ", "IIIITZZ.LL")));

    /** The width of a button's border and padding. */
    private static final double FRAME = 14;

    private ThemePicker() {}

    static void fill(Pane grid, Texts texts, SettingsViewModel settings) {
        ToggleGroup group = new ToggleGroup();
        for (Optional<Theme> theme : LookSettings.THEMES) {
            String name = theme.map(Names::of).orElse("auto");
            ToggleButton button = new ToggleButton();
            button.setId("look-" + name);
            button.getStyleClass().add("theme-choice");
            button.textProperty().bind(texts.of("theme." + name));
            Region picture = picture(theme, settings);
            picture.prefWidthProperty().bind(button.widthProperty().subtract(FRAME));
            button.setGraphic(picture);
            button.setToggleGroup(group);
            // Arrow keys select a toggle without firing its action.
            button.selectedProperty().subscribe((before, selected) -> {
                if (selected && !theme.equals(settings.get(LookSettings.THEME))) {
                    settings.set(LookSettings.THEME, theme);
                }
            });
            grid.getChildren().add(button);
        }
        Pickers.follow(group, LookSettings.THEMES, settings.property(LookSettings.THEME));
    }

    /** The automatic choice shows the themes of all modes side by side. */
    private static Region picture(Optional<Theme> choice, SettingsViewModel settings) {
        HBox picture = new HBox();
        picture.getStyleClass().add("theme-picture");
        Set<Theme> shown = EnumSet.noneOf(Theme.class);
        for (Mode mode : Modes.ALL) {
            HudSpec hud = mode.spec(OptionValues.NONE).hud();
            ObservableValue<Look> look =
                    settings.current().map(current -> LookSettings.look(current.with(LookSettings.THEME, choice), hud));
            if (shown.add(look.getValue().theme())) {
                picture.getChildren().add(scene(Appearances.following(look)));
            }
        }
        return picture;
    }

    private static Node scene(ObservableValue<Appearance> appearance) {
        CanvasPane backdrop = new CanvasPane();
        backdrop.getChildren().add(new Canvas());
        backdrop.show(appearance.map(shown -> new Backdrop(shown, Optional.empty(), 0)), Backdrop::paint);
        Thumbnail board = Thumbnail.of(STACK, appearance);
        StackPane scene = new StackPane(backdrop, board);
        scene.getStyleClass().add("theme-scene");
        scene.styleProperty().bind(appearance.map(shown -> Appearances.colours(shown, "ground", "board", "line")));
        HBox.setHgrow(scene, Priority.ALWAYS);
        return scene;
    }
}
