package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.input.Action;
import org.fangkuai.learn.DrillQueue;
import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.session.PracticeSession;
import org.fangkuai.text.Message;
import org.fangkuai.ui.paint.Mark;

/** The view model of one page of practice. Each has its own game, which the board shows while the page is selected. */
abstract class ExerciseViewModel {
    final PracticeSession session;
    final ObjectProperty<List<Mark>> marks = new SimpleObjectProperty<>(List.of());
    private final Consumer<Runnable> updates;

    /** {@code updates} runs a change to the game, and then shows the result. */
    ExerciseViewModel(GameStart start, Consumer<Runnable> updates) {
        session = new PracticeSession(start);
        this.updates = updates;
    }

    /** Called when the page comes into view. */
    void enter() {}

    void leave() {}

    /** Called whenever the game may have changed. */
    void refresh() {}

    /** Called when the player has placed a piece. */
    void placed(PlayedMove playedMove) {}

    /** Called when the key for Start, Restart or Hint is pressed on the board. */
    abstract void perform(Action command);

    /** Whether the board accepts a button now. */
    boolean accepts(Button button) {
        return true;
    }

    /** Shows a fumen. The list starts at the page that the player has selected. */
    void show(List<Page> pages) {}

    static Message score(DrillQueue<?> drill) {
        return Message.of(
                "practice.score", drill.solved(), drill.missed(), drill.tasks().size());
    }

    final void update(Runnable change) {
        updates.accept(change);
    }

    /** Opens another position under the same rules, and clears the undo history. */
    final void open(Board board, List<Piece> queue) {
        update(() -> session.open(
                session.gameStart(),
                session.editable().with(board).withHeld(Optional.empty()).withQueue(queue)));
    }
}
