package org.fangkuai.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class PerfectClearViewModelTest extends ViewModelTestBase {
    private static final Board PCO = BoardText.parse(List.of("XX.....XXX", "XXX....XXX", "XXXX...XXX", "XXX....XXX"));

    private final PerfectClearViewModel clears = new PerfectClearViewModel(tasks);

    @Test
    void itGivesTheChanceAndSolutionsThatFillTheBoard() {
        solve(PCO, "I,*p4");

        assertThat(clears.heights.get()).containsExactly(4, 6);
        // The window allows 180° rotations, which add six queues to the 711 that quarter turns solve.
        assertThat(english(clears.result)).isEqualTo("85.4%: 717 of 840 queues");
        assertThat(clears.solutions.get())
                .isNotEmpty()
                .allMatch(solution -> solution.on(PCO).fullRows() == 4);
        act(() -> clears.toggle(clears.solutions.get().get(0)));
        assertThat(clears.marks().getValue()).hasSize(4);
    }

    @Test
    void anotherBoardDropsTheAnswer() {
        solve(PCO, "IIOT");

        act(() -> clears.follow(ExerciseMode.MODERN, BoardText.parse(List.of("X........."))));

        assertThat(clears.result.get()).isEmpty();
        assertThat(clears.solutions.get()).isEmpty();
        assertThat(clears.heights.get()).isEmpty();
    }

    @Test
    void aBadPatternIsExplained() {
        solve(PCO, "IQ");

        assertThat(english(clears.result)).startsWith("Not accepted").contains("Q");
    }

    private void solve(Board board, String pattern) {
        act(() -> {
            clears.follow(ExerciseMode.MODERN, board);
            clears.solve(pattern);
        });
    }
}
