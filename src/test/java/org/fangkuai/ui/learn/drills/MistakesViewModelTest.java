package org.fangkuai.ui.learn.drills;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.testing.Games;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class MistakesViewModelTest extends ViewModelTestBase {
    private MistakesViewModel mistakes;

    @Test
    void withoutGamesThereIsNothingToAsk() {
        search();

        assertThat(mistakes.phase.get()).isEqualTo(MistakesViewModel.Phase.NONE);
    }

    @Test
    void aStoredGameIsReviewedAndItsMistakeIsAskedAndGraded() {
        act(() -> repository.save(Games.dropped(1, "", 6)));
        search();
        assertThat(mistakes.phase.get()).isEqualTo(MistakesViewModel.Phase.ASKING);

        tap(mistakes, "SPACE");

        assertThat(mistakes.moveReview.get().orElseThrow().grade().isMistake()).isTrue();
        assertThat(mistakes.isSolved()).isFalse();
    }

    @Test
    void aGradeThatArrivesAfterTheQuestionWasRepeatedIsDropped() {
        act(() -> repository.save(Games.dropped(1, "", 6)));
        search();

        actBeforeTheAnswers(() -> {
            mistakes.reveal();
            mistakes.askAgain();
        });

        assertThat(mistakes.phase.get()).isEqualTo(MistakesViewModel.Phase.ASKING);
        assertThat(mistakes.moveReview.get()).isEmpty();
    }

    private void search() {
        mistakes = shown(() -> new MistakesViewModel(loops, settings, tasks, repository, notices));
        act(mistakes::search);
    }
}
