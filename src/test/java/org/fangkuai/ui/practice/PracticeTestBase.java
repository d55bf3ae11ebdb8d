package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.practice.PracticeViewModel.PageId;

/** Sets up the practice screen's view model as if the screen were in view and its board had the focus. */
abstract class PracticeTestBase extends ViewModelTestBase {
    /** A fumen with an O in the bottom left corner. */
    static final String ONE_O = FumenWriter.write(List.of(Pages.of(
            Board.EMPTY.with(
                    List.of(new Cell(0, 0), new Cell(1, 0), new Cell(0, 1), new Cell(1, 1)), new Block(Piece.O, 0)),
            Optional.empty(),
            List.of())));

    PracticeViewModel practice;

    void open(PageId page) {
        practice = new PracticeViewModel(loops, settings, tasks, repository, notices, () -> 1);
        act(() -> {
            practice.show(page);
            practice.setFocused(true);
        });
    }

    void paste(String fumen) {
        act(() -> practice.fumen.read(fumen, () -> {}));
    }
}
