package org.fangkuai.ui.viewer;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.fangkuai.session.ViewState;
import org.fangkuai.ui.board.BoardController;
import org.fangkuai.ui.board.BoardRole;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.board.MatchView;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.online.RecordedBoards;
import org.fangkuai.util.Lazy;

/** Shows the boards of the viewer's game. A round in a room has a view of its own, and each view is made on first use. */
public final class ViewerBoards extends StackPane {
    private Runnable focusBoard = () -> {};

    void follow(ViewerViewModel model, BoardViews views) {
        ObservableValue<ViewState> shown = model.playback().state().viewProperty();
        Lazy<OrdinaryBoards> ordinary = new Lazy<>(() -> OrdinaryBoards.of(views, shown.getValue()));
        Lazy<RecordedBoards> room = new Lazy<>(() -> new RecordedBoards(views, shown.getValue(), model::showSeat));
        shown.subscribe(view -> {
            if (view.spec().seats().isInRoom()) {
                room.get().show(view, model.game().getValue().entrants());
                bringIn(room.get().node(), room.get()::focus);
            } else {
                ordinary.get().state.update(view);
                bringIn(ordinary.get().match, ordinary.get().own::focusBoard);
            }
        });
    }

    void focus() {
        focusBoard.run();
    }

    private void bringIn(Node boards, Runnable focus) {
        if (!getChildren().contains(boards)) {
            getChildren().setAll(boards);
            focusBoard = focus;
            focus();
        }
    }

    private record OrdinaryBoards(GameState state, BoardController own, MatchView match) {
        static OrdinaryBoards of(BoardViews views, ViewState first) {
            GameState state = new GameState(first);
            BoardController own = views.create(state, BoardRole.WATCHED);
            MatchView match = new MatchView();
            match.getChildren().add(own.load());
            match.show(views, state);
            return new OrdinaryBoards(state, own, match);
        }
    }
}
