package org.fangkuai.ui.game;

import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ToolBar;
import javafx.scene.input.MouseEvent;
import org.fangkuai.input.Action;
import org.fangkuai.ui.kit.Commands;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Texts;

/** The game's toolbar. */
public final class ToolbarController extends Controller {

    private final Commands commands;
    private final Runnable focusWell;

    @FXML
    private ToolBar toolbar;

    @FXML
    private ButtonBase start;

    @FXML
    private ButtonBase pause;

    @FXML
    private ButtonBase end;

    @FXML
    private ButtonBase settings;

    @FXML
    private ButtonBase help;

    public ToolbarController(Texts texts, Commands commands, Runnable focusWell) {
        super(texts);
        this.commands = commands;
        this.focusWell = focusWell;
    }

    @FXML
    private void initialize() {
        commands.attach(Action.START, start);
        commands.attach(Action.PAUSE, pause);
        commands.attach(Action.END, end);
        commands.attach(Action.SETTINGS, settings);
        commands.attach(Action.HELP, help);

        // After a click or a choice, Space, Enter and the arrows are the game's again.
        toolbar.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (toolbar.getScene().getFocusOwner() instanceof ButtonBase) {
                Platform.runLater(focusWell);
            }
        });
        toolbar.addEventFilter(ComboBoxBase.ON_HIDDEN, event -> Platform.runLater(focusWell));
    }
}
