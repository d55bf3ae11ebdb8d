package org.fangkuai.ui.practice;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.input.Action;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.session.PracticeSession;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.paint.Mark;

/** One page of practice. It has a game of its own, which the well shows while the page is in view. */
public abstract class PracticePage extends Controller {
    protected final Context context;
    final PracticeViewModel model;
    final PracticeSession bench;
    final ObjectProperty<List<Mark>> marks = new SimpleObjectProperty<>(List.of());

    PracticePage(Context context, PracticeViewModel model) {
        super(context.texts());
        this.context = context;
        this.model = model;
        bench = new PracticeSession(model.newStart());
    }

    /** The page has come into view. */
    void enter() {}

    void leave() {}

    /** The player has placed a piece. */
    void placed(PlayedMove playedMove) {}

    /** The key of a command was pressed in the well: Start, Restart or Hint. */
    abstract void perform(Action command);

    /** Whether the well takes a button now. */
    boolean takes(Button button) {
        return true;
    }

    /** A fumen has been turned to a page, which comes first. */
    void show(List<Page> pages) {}

    /** Turns the well to a position of the same rules, with nothing to undo. */
    final void open(UnaryOperator<EditablePosition> position) {
        model.act(() -> bench.open(bench.gameStart(), position.apply(bench.editable())));
    }
}
