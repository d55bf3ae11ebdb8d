package org.fangkuai.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.board.Cell;
import org.fangkuai.ui.practice.PracticeViewModel.PageId;
import org.junit.jupiter.api.Test;

class FreeBoardViewModelTest extends PracticeTestBase {
    @Test
    void aStrokeFillsTheCellsBetweenAndIsUndoneAtOnce() {
        open(PageId.BOARD);
        act(() -> {
            practice.freeBoard.beginStroke(new Cell(0, 0), false);
            practice.freeBoard.continueStroke(new Cell(4, 0));
        });
        assertThat(rows(practice.state())).containsExactly("XXXXX.....");

        act(practice.freeBoard::undo);
        assertThat(rows(practice.state())).isEmpty();
        assertThat(practice.freeBoard.canUndo.get()).isFalse();
        assertThat(practice.freeBoard.canRedo.get()).isTrue();
    }

    @Test
    void suggestionsAreForThePositionThatIsShown() {
        open(PageId.BOARD);
        act(practice.freeBoard::suggest);
        assertThat(practice.freeBoard.suggestions.get()).hasSize(3);
        assertThat(practice.marks().getValue()).hasSize(1);

        actBeforeTheAnswers(() -> {
            practice.freeBoard.suggest();
            practice.freeBoard.setQueue("OOO");
        });
        assertThat(practice.freeBoard.suggestions.get()).isEmpty();
        assertThat(practice.marks().getValue()).isEmpty();
    }
}
