package org.fangkuai.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.testing.Games;
import org.fangkuai.ui.practice.PracticeViewModel.PageId;
import org.junit.jupiter.api.Test;

class MistakesViewModelTest extends PracticeTestBase {
    @Test
    void withoutGamesThereIsNothingToAsk() {
        open(PageId.MISTAKES);

        assertThat(practice.mistakes.phase.get()).isEqualTo(MistakesViewModel.Phase.NONE);
    }

    @Test
    void aStoredGameIsReviewedAndItsMistakeIsAskedAndGraded() {
        act(() -> repository.save(Games.dropped(1, "", 6)));
        open(PageId.MISTAKES);
        assertThat(practice.mistakes.phase.get()).isEqualTo(MistakesViewModel.Phase.ASKING);

        tap(practice, "SPACE");

        assertThat(practice.mistakes.moveReview.get().orElseThrow().grade().isMistake())
                .isTrue();
        assertThat(practice.mistakes.isSolved()).isFalse();
    }

    @Test
    void aGradeThatArrivesAfterTheQuestionWasRepeatedIsDropped() {
        act(() -> repository.save(Games.dropped(1, "", 6)));
        open(PageId.MISTAKES);

        actBeforeTheAnswers(() -> {
            practice.mistakes.reveal();
            practice.mistakes.askAgain();
        });

        assertThat(practice.mistakes.phase.get()).isEqualTo(MistakesViewModel.Phase.ASKING);
        assertThat(practice.mistakes.moveReview.get()).isEmpty();
    }
}
