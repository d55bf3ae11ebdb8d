package org.fangkuai.ui.learn.drills;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.board.Placement;
import org.fangkuai.stats.Finesse;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.paint.Mark;
import org.junit.jupiter.api.Test;

class FinesseViewModelTest extends ViewModelTestBase {
    @Test
    void aMissShowsTheShortestPressesAndAsksForTheSamePlace() {
        FinesseViewModel finesse = shown(() -> new FinesseViewModel(loops, settings, () -> 1));
        Placement wanted = finesse.drill.get().task().orElseThrow();

        tap(finesse, "LEFT", "RIGHT", "SPACE");

        assertThat(finesse.drill.get().missed()).isOne();
        assertThat(finesse.answer.get()).contains(Finesse.shortest(wanted, false));
        assertThat(finesse.marks().getValue()).containsExactly(new Mark.Hint(wanted));
        assertThat(rows(finesse.state())).isEmpty();
    }
}
