package org.fangkuai.ui.window;

import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.fangkuai.input.Shortcut;
import org.fangkuai.text.Names;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The tabs beside the menus, one for each place. */
public final class PlacesController extends Controller {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Screens screens;
    private final ScreenKeys keys;

    @FXML
    private HBox places;

    PlacesController(Screens screens, ScreenKeys keys) {
        super(keys.texts());
        this.screens = screens;
        this.keys = keys;
    }

    /** The places' keys are ignored while {@code playing}, because Ctrl and a digit may both be buttons of the game. */
    void listenTo(Parent root, BooleanSupplier playing) {
        Map<Shortcut, Runnable> effects = Stream.of(Place.values())
                .collect(Collectors.toMap(place -> place.shortcut, place -> () -> screens.choose(place)));
        keys.attach(root, Shortcut.Screen.WINDOW, effects, () -> !playing.getAsBoolean());
    }

    @FXML
    private void initialize() {
        for (Place place : Place.values()) {
            Button tab = new Button();
            tab.setId(Names.of(place) + "Tab");
            tab.textProperty().bind(texts.of("tab." + Names.of(place)));
            Views.explain(tab, keys.nameOf(place.shortcut));
            tab.setOnAction(event -> screens.choose(place));
            screens.place().subscribe(now -> tab.pseudoClassStateChanged(CURRENT, now == place));
            places.getChildren().add(tab);
        }
    }
}
