package org.fangkuai.ui.game;

import javafx.fxml.FXML;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ToolBar;
import org.fangkuai.input.Action;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The game's toolbar. */
public final class ToolbarController extends Controller {

    private final Commands commands;
    private final Runnable focusBoard;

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

    public ToolbarController(Texts texts, Commands commands, Runnable focusBoard) {
        super(texts);
        this.commands = commands;
        this.focusBoard = focusBoard;
    }

    @FXML
    private void initialize() {
        commands.attach(Action.START, start);
        commands.attach(Action.PAUSE, pause);
        commands.attach(Action.END, end);

        commands.attach(Action.SETTINGS, settings);
        commands.attach(Action.HELP, help);

        Views.returnFocus(toolbar, focusBoard);
    }
}
