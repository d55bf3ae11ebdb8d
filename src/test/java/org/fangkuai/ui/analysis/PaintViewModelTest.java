package org.fangkuai.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.board.Cell;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.paint.Mark;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PaintViewModelTest extends ViewModelTestBase {
    private AnalysisViewModel board;
    private PaintViewModel paint;

    @BeforeEach
    void show() {
        board = shown(() -> new AnalysisViewModel(loops, settings, tasks, notices, () -> 1));
        paint = board.paint;
    }

    @Test
    void aStrokeFillsTheCellsBetweenAndIsUndoneAtOnce() {
        act(() -> {
            paint.beginStroke(new Cell(0, 0), false);
            paint.continueStroke(new Cell(4, 0));
        });
        assertThat(rows(board.state())).containsExactly("XXXXX.....");

        act(board::undo);
        assertThat(rows(board.state())).isEmpty();
        assertThat(board.canUndo.get()).isFalse();
        assertThat(board.canRedo.get()).isTrue();
    }

    @Test
    void theCursorDrawsOnlyDuringAStrokeAndStaysOnTheBoard() {
        act(() -> {
            paint.byKeyboard.set(true);
            paint.moveCursor(-1, 0);
            paint.pressAtCursor(false);
            paint.moveCursor(1, 0);
            paint.pressAtCursor(false);
            paint.endStroke();
            paint.moveCursor(1, 0);
        });

        assertThat(rows(board.state())).containsExactly("XX........");
        assertThat(board.marks().getValue()).containsExactly(new Mark.Cursor(new Cell(2, 0)));
    }
}
