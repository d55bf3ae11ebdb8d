package org.fangkuai.ui.learn.drills;

import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.input.Shortcut;
import org.fangkuai.ui.learn.openers.DrillCardController;
import org.fangkuai.ui.learn.openers.OpenerDrillViewModel;
import org.fangkuai.ui.practice.ExercisePane;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.services.FumenClipboard;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The drill of a shape that the player pasted as a fumen, or sent from the analysis board. */
public final class ShapeController extends Controller {
    private final OpenerDrillViewModel model;
    private final ExerciseViews views;
    private final FumenClipboard clipboard;

    @FXML
    private Button paste;

    ShapeController(OpenerDrillViewModel model, ExerciseViews views, FumenClipboard clipboard) {
        super(views.texts());
        this.model = model;
        this.views = views;
        this.clipboard = clipboard;
    }

    PageView load() {
        ExercisePane pane = Views.load("shape.fxml", ExercisePane.class, this, new DrillCardController(model, views));
        views.keys().name(paste, Shortcut.PASTE);
        views.keys().attach(pane, Shortcut.Screen.PRACTICE, Map.of(Shortcut.PASTE, this::paste));
        return pane.asPage(model, views);
    }

    @FXML
    private void paste() {
        String text = clipboard.text();
        model.open(() -> FumenReader.read(text));
    }
}
