package org.fangkuai.ui.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.ui.paint.Mark;

/** Painting on the analysis board, with the mouse or with a cursor that the arrow keys move. */
final class PaintViewModel {
    /** The cursor stays below the row in which pieces spawn. */
    private static final int ROWS = 20;

    /** Takes a painted board. All the boards of one stroke are undone together. */
    @FunctionalInterface
    interface Target {
        void paint(Board board, boolean continuesStroke);
    }

    final ObjectProperty<Block> colour = new SimpleObjectProperty<>(Block.GARBAGE);

    /** Whether the keys paint, instead of moving the piece. */
    final BooleanProperty byKeyboard = new SimpleBooleanProperty();

    private final ObjectProperty<Cell> cursor = new SimpleObjectProperty<>(new Cell(0, 0));
    private final ObservableValue<List<Mark>> marks = Bindings.createObjectBinding(
            () -> byKeyboard.get() ? List.of(new Mark.Cursor(cursor.get())) : List.of(), byKeyboard, cursor);
    private final Supplier<Board> board;
    private final Target target;
    private Optional<Cell> lastPainted = Optional.empty();
    private boolean erasing;

    PaintViewModel(Supplier<Board> board, Target target) {
        this.board = board;
        this.target = target;
    }

    ObservableValue<List<Mark>> marks() {
        return marks;
    }

    void stop() {
        byKeyboard.set(false);
        endStroke();
    }

    /** Begins a stroke. It erases if {@code erase} is true, or if its first cell already has the chosen colour. */
    void beginStroke(Cell cell, boolean erase) {
        endStroke();
        erasing = erase
                || board.get()
                        .blockAt(cell)
                        .filter(block -> block.piece() == colour.get().piece())
                        .isPresent();
        continueStroke(cell);
    }

    void continueStroke(Cell cell) {
        if (!lastPainted.equals(Optional.of(cell))) {
            List<Cell> cells = between(lastPainted.orElse(cell), cell);
            Board erased = board.get().without(cells);
            target.paint(erasing ? erased : erased.with(cells, colour.get()), lastPainted.isPresent());
            lastPainted = Optional.of(cell);
        }
    }

    void endStroke() {
        lastPainted = Optional.empty();
    }

    /** Begins a stroke at the cursor, unless one has begun. */
    void pressAtCursor(boolean erase) {
        if (lastPainted.isEmpty()) {
            beginStroke(cursor.get(), erase);
        }
    }

    /** Moves the cursor, which draws while a stroke lasts. */
    void moveCursor(int dx, int dy) {
        Cell moved = cursor.get().plus(dx, dy);
        if (moved.x() >= 0 && moved.x() < Board.WIDTH && moved.y() >= 0 && moved.y() < ROWS) {
            cursor.set(moved);
            lastPainted.ifPresent(any -> continueStroke(moved));
        }
    }

    /** A fast mouse skips cells, so the line between two events is filled in. */
    private static List<Cell> between(Cell from, Cell to) {
        int steps = Math.max(1, Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> from.plus(
                        Math.round((float) (to.x() - from.x()) * step / steps),
                        Math.round((float) (to.y() - from.y()) * step / steps)))
                .distinct()
                .toList();
    }
}
