package org.fangkuai.ui.game;

import javafx.fxml.FXML;
import javafx.scene.Node;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.kit.Controller;

/** The main scene: the toolbar, the board, and what lies over its well. */
public final class GameController extends Controller {
    private final GameState state;

    @FXML
    private Node overlay;

    @FXML
    private BoardController boardController;

    public GameController(Texts texts, GameState state) {
        super(texts);
        this.state = state;
    }

    @FXML
    private void initialize() {
        boardController.layOver(overlay);
        state.statusProperty().subscribe(status -> boardController.focusBoard());
    }
}
