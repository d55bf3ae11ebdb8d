package org.fangkuai.ui.game;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import org.fangkuai.session.Status;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.board.MatchView;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.race.GhostCard;
import org.fangkuai.ui.race.GhostViewModel;
import org.fangkuai.ui.race.RaceViewModel;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The game screen: the toolbar, the board with its overlay, and, once they are needed, the result and the ghost. */
public final class GameController extends Controller {
    private final GameState state;
    private final BoardViews boards;
    private final RaceViewModel race;
    private final Supplier<Node> result;

    @FXML
    private Node overlay;

    @FXML
    private ResultLayout playArea;

    @FXML
    private MatchView match;

    @FXML
    private BoardController boardController;

    /** {@code result} loads the result's panel, and is called when the first game ends. */
    public GameController(GameState state, BoardViews boards, RaceViewModel race, Supplier<Node> result) {
        super(boards.texts());
        this.state = state;
        this.boards = boards;
        this.race = race;
        this.result = result;
    }

    @FXML
    private void initialize() {
        boardController.layOver(overlay);
        match.show(boards, state);
        state.statusProperty().subscribe(status -> {
            boardController.bare().set(status == Status.OVER);
            match.showsOpponents().set(status != Status.OVER);
            boardController.focusBoard();
        });
        ObservableValue<Boolean> over = state.statusProperty().map(status -> status == Status.OVER);
        Once.when(over, () -> {
            Node panel = result.get();
            Views.showWhile(over, panel);
            Views.returnFocus(panel, boardController::focusBoard);
            playArea.getChildren().add(panel);
        });
        ObservableValue<Boolean> racing = race.raced().map(Optional::isPresent);
        Once.when(racing, () -> {
            Node card = new GhostCard(new GhostViewModel(state, race.raced()), boards);
            Views.showWhile(racing, card);
            boardController.addCard(card);
        });
        Views.returnFocus(overlay, boardController::focusBoard);
    }
}
