package org.fangkuai.ui.game;

import javafx.fxml.FXML;
import javafx.scene.Node;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.board.MatchView;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.view.Controller;

/** The game screen: the toolbar, the board, and the overlay on the board. */
public final class GameController extends Controller {
    private final GameState state;
    private final BoardViews boards;

    @FXML
    private Node overlay;

    @FXML
    private MatchView match;

    @FXML
    private BoardController boardController;

    public GameController(Texts texts, GameState state, BoardViews boards) {
        super(texts);
        this.state = state;
        this.boards = boards;
    }

    @FXML
    private void initialize() {
        boardController.layOver(overlay);
        match.show(boards, state);
        state.statusProperty().subscribe(status -> boardController.focusBoard());
    }
}
