package org.fangkuai.ui.learn.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.learn.puzzle.Puzzle;
import org.fangkuai.learn.puzzle.PuzzleBook;
import org.fangkuai.learn.puzzle.PuzzleTheme;
import org.fangkuai.testing.Games;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.practice.TaskViewModel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuzzleViewModelTest extends ViewModelTestBase {
    private PuzzleViewModel model;

    @BeforeEach
    void show() {
        model = shown(() -> new PuzzleViewModel(loops, settings, tasks, progress, repository, notices, () -> 1));
    }

    @ParameterizedTest
    @EnumSource
    void aPuzzleOfEachThemeIsSolvedWithKeysAndRaisesTheRating(PuzzleTheme theme) {
        act(() -> model.open(new PuzzleSource.OfTheme(theme)));
        assertThat(puzzle().theme()).isEqualTo(theme);
        assertThat(model.state().viewProperty().get().game().incoming().rows())
                .hasSize(puzzle().task().objective().incoming());

        play(model, puzzle().task().solution());

        assertThat(model.phase().getValue()).isEqualTo(TaskViewModel.Phase.SOLVED);
        assertThat(model.ratingChange.get().orElseThrow()).isPositive();
    }

    @Test
    void helpMakesAMissWhichCountsOnceAndComesBackOnAnotherDay() {
        act(() -> model.open(new PuzzleSource.Mixed()));
        Puzzle missed = puzzle();

        tap(model, "H");
        play(model, missed.task().solution());
        assertThat(model.ratingChange.get().orElseThrow()).isNegative();
        assertThat(progress.current().getValue().puzzles().history()).hasSize(1);
        tap(model, "ENTER");
        assertThat(puzzle()).isNotEqualTo(missed);

        today += 3;
        act(model::next);
        assertThat(puzzle()).isEqualTo(missed);
        assertThat(model.repeated.get()).isTrue();
    }

    @Test
    void theDailyPuzzleIsDoneEvenAfterAMiss() {
        act(() -> model.open(new PuzzleSource.Daily(today)));
        assertThat(puzzle()).isEqualTo(PuzzleBook.standard().daily(today));
        act(model::reveal);
        pass(60_000);
        assertThat(progress.current().getValue().hasSolvedDailyPuzzle(today)).isFalse();

        tap(model, "R");
        play(model, puzzle().task().solution());

        assertThat(progress.current().getValue().hasSolvedDailyPuzzle(today)).isTrue();
    }

    @Test
    void puzzlesAreFoundInStoredGamesWhichAreSearchedOnce() {
        act(() -> model.open(new PuzzleSource.OwnGames()));
        assertThat(model.puzzle.get()).isEmpty();
        act(() -> repository.save(Games.played("sprint", 1)));

        act(() -> model.open(new PuzzleSource.OwnGames()));

        assertThat(model.origin().orElseThrow().mode()).isEqualTo("sprint");
        assertThat(progress.current().getValue().searchedGames()).hasSize(1);
        play(model, puzzle().task().solution());
        assertThat(model.phase().getValue()).isEqualTo(TaskViewModel.Phase.SOLVED);
    }

    private Puzzle puzzle() {
        return model.puzzle.get().orElseThrow();
    }
}
