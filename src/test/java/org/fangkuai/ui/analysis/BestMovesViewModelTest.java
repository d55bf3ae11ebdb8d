package org.fangkuai.ui.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.board.Piece;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.testing.Studies;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.paint.Mark;
import org.junit.jupiter.api.Test;

class BestMovesViewModelTest extends ViewModelTestBase {
    private final BestMovesViewModel best = new BestMovesViewModel(tasks, notices);

    @Test
    void theMovesAreForTheLatestPosition() {
        actBeforeTheAnswers(() -> {
            follow("IIIIII");
            follow("TTTTTT");
            follow("OOOOOO");
            assertThat(best.candidates.get()).isEmpty();
        });
        act(() -> {});

        assertThat(best.candidates.get().orElseThrow())
                .hasSize(3)
                .allMatch(each -> each.first().placement().piece() == Piece.O);
    }

    @Test
    void theHintKeyMarksEachMoveInTurnAndThenNone() {
        act(() -> follow("TSZJLO"));
        List<List<Mark>> marked = new ArrayList<>();
        for (int press = 0; press < 4; press++) {
            act(best::selectNext);
            marked.add(best.marks().getValue());
        }

        assertThat(marked).doesNotHaveDuplicates().extracting(List::size).containsExactly(1, 1, 1, 0);
    }

    private void follow(String queue) {
        Study study = Studies.of("modern", queue);
        best.follow(study.start().setup(), study.step().position());
    }
}
