package org.fangkuai.ui.online;

import java.util.List;
import javafx.scene.layout.Region;
import org.fangkuai.replay.Entrant;
import org.fangkuai.session.ViewState;
import org.fangkuai.ui.board.BoardViews;

/** One small board of a recorded round in a room, with its plate. */
public final class RecordedBoard {
    private final SeatGrid grid = new SeatGrid();
    private final BoardSlot slot;

    public RecordedBoard(BoardViews views, ViewState first) {
        slot = new BoardSlot(first);
        grid.getChildren().add(new SmallBoard(slot, views));
        grid.getStyleClass().addAll("recorded-round", "lone");
    }

    public Region node() {
        return grid;
    }

    /** Shows the seat from which the view is seen. */
    public void show(ViewState view, List<Entrant> entrants) {
        slot.show(view.seat(), view, new RecordedPlates(view, entrants).of(view.seat(), /* hasCards= */ false));
    }
}
