package org.fangkuai.ui.online;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.ui.loop.GameState;

/** A place on the screen for a board. The slots last from round to round, and only the seats in them change. */
final class BoardSlot {
    private static final int EMPTY = -1;

    private final GameState state;
    private final ObjectProperty<Plate> plate = new SimpleObjectProperty<>(Plate.NONE);
    private final IntegerProperty seat = new SimpleIntegerProperty(EMPTY);

    BoardSlot(ViewState first) {
        state = new GameState(first);
    }

    GameState state() {
        return state;
    }

    ObservableValue<Plate> plate() {
        return plate;
    }

    ObservableValue<Boolean> used() {
        return seat.map(shown -> shown.intValue() != EMPTY);
    }

    int seat() {
        return seat.get();
    }

    void show(int shownSeat, ViewState view, Plate written) {
        seat.set(shownSeat);
        state.update(view);
        if (!written.equals(plate.get())) {
            plate.set(written);
        }
    }

    /** Stops the board, and with it the music, while it is not in view. */
    void silence() {
        ViewState view = state.viewProperty().get();
        if (view.status() != Status.STILL) {
            state.update(new ViewState(
                    view.gameStart(),
                    view.spec(),
                    Status.STILL,
                    view.boards(),
                    view.allStatistics(),
                    view.seat(),
                    view.time(),
                    view.events(),
                    view.playInfo()));
        }
    }

    void clear() {
        seat.set(EMPTY);
    }
}
