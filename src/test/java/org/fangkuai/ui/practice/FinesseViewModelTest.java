package org.fangkuai.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.board.Placement;
import org.fangkuai.stats.Finesse;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.practice.PracticeViewModel.PageId;
import org.junit.jupiter.api.Test;

class FinesseViewModelTest extends PracticeTestBase {
    @Test
    void aMissShowsTheShortestPressesAndAsksForTheSamePlace() {
        open(PageId.FINESSE);
        Placement wanted = practice.finesse.drill.get().task().orElseThrow();

        tap(practice, "LEFT", "RIGHT", "SPACE");

        assertThat(practice.finesse.drill.get().missed()).isOne();
        assertThat(practice.finesse.answer.get()).contains(Finesse.shortest(wanted, false));
        assertThat(practice.marks().getValue()).containsExactly(new Mark.Hint(wanted));
        assertThat(rows(practice.state())).isEmpty();
    }
}
