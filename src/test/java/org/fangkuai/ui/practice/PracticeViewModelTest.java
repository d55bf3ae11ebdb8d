package org.fangkuai.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.input.PhysicalKey;
import org.fangkuai.ui.practice.PracticeViewModel.PageId;
import org.junit.jupiter.api.Test;

class PracticeViewModelTest extends PracticeTestBase {
    @Test
    void eachPageKeepsItsOwnGame() {
        open(PageId.BOARD);
        act(() -> practice.freeBoard.setQueue("I"));
        tap(practice, "SPACE");

        act(() -> practice.show(PageId.FINESSE));
        assertThat(rows(practice.state())).isEmpty();

        act(() -> practice.show(PageId.BOARD));
        assertThat(rows(practice.state())).containsExactly("...XXXX...");
    }

    @Test
    void timePassesOnlyWhileTheBoardHasTheFocus() {
        open(PageId.BOARD);
        act(() -> practice.freeBoard.setGravity(true));
        assertThat(clock.isTicking()).isTrue();

        act(() -> practice.setFocused(false));
        assertThat(clock.isTicking()).isFalse();
    }

    @Test
    void aBounceDropsOnlyOnePiece() {
        open(PageId.BOARD);
        act(() -> practice.freeBoard.setQueue("III"));
        tap(practice, "SPACE");
        pass(10);
        tap(practice, "SPACE");
        assertThat(rows(practice.state())).hasSize(1);

        pass(100);
        tap(practice, "SPACE");
        assertThat(rows(practice.state())).hasSize(2);
    }

    @Test
    void keyRepeatDropsOnlyOnePiece() {
        open(PageId.BOARD);
        act(() -> practice.freeBoard.setQueue("II"));
        act(() -> {
            practice.press(PhysicalKey.keyboard("SPACE"));
            practice.press(PhysicalKey.keyboard("SPACE"));
        });

        assertThat(rows(practice.state())).hasSize(1);
    }
}
