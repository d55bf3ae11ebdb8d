package org.fangkuai.learn.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleProgressTest {
    private static final List<Puzzle> BOOK = PuzzleBook.standard().puzzles();
    private static final PuzzleProgress NEW = PuzzleProgress.of(List.of());
    private static final Puzzle FIRST = BOOK.get(0);

    @Test
    void aNewcomerGetsEasyPuzzles() {
        assertThat(NEW.isProvisional()).isTrue();
        assertThat(NEW.history()).isEmpty();
        assertThat(NEW.weakestTheme()).isEmpty();
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> NEW.next(BOOK, 0, seed).orElseThrow()))
                .allMatch(puzzle -> puzzle.rating() < 700);
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 1200, 1800})
    void aPlayerOfFixedSkillSettlesNearIt(int skill) {
        PuzzleProgress progress = SimulatedPlayer.play(theme -> skill, 120, 1);
        List<Integer> late = progress.history().subList(60, 120);

        assertThat(progress.isProvisional()).isFalse();
        assertThat(late.stream().mapToInt(rating -> rating).average().orElseThrow())
                .isCloseTo(skill, within(100.0));
        assertThat(Collections.max(late) - Collections.min(late)).isLessThan(200);
    }

    @Test
    void theThemesAreMixedAndTheWeakOneIsFound() {
        PuzzleProgress progress = SimulatedPlayer.play(theme -> theme == PuzzleTheme.DIG ? 700 : 1300, 120, 1);

        assertThat(PuzzleTheme.ALL).allMatch(theme -> progress.tried(theme) >= 3);
        assertThat(progress.weakestTheme()).contains(PuzzleTheme.DIG);
    }

    @Test
    void aFewMissesAreNoEvidenceOfAWeakTheme() {
        List<PuzzleResult> misses = IntStream.range(0, 5)
                .mapToObj(index -> new PuzzleResult("p" + index, PuzzleTheme.QUAD, 500, false, 0))
                .toList();

        assertThat(PuzzleProgress.of(misses.subList(0, 4)).weakestTheme()).isEmpty();
        assertThat(PuzzleProgress.of(misses).weakestTheme()).contains(PuzzleTheme.QUAD);
    }

    @Test
    void aMissedPuzzleReturnsAtGrowingIntervalsAndThenLeaves() {
        PuzzleProgress progress = NEW.after(result(FIRST, false, 100));
        for (long day : List.of(101L, 104L, 111L)) {
            assertThat(progress.due(day - 1)).isEmpty();
            assertThat(progress.due(day)).containsExactly(FIRST.id());
            assertThat(progress.next(BOOK, day, 0)).contains(FIRST);
            progress = progress.after(result(FIRST, true, day));
        }

        assertThat(progress.due(10_000)).isEmpty();
    }

    @Test
    void anEarlySuccessDoesNotCountAndAMissStartsAgain() {
        PuzzleProgress early = NEW.after(result(FIRST, false, 100)).after(result(FIRST, true, 100));
        PuzzleProgress again = early.after(result(FIRST, true, 101)).after(result(FIRST, false, 104));

        assertThat(early.due(101)).containsExactly(FIRST.id());
        assertThat(again.due(105)).containsExactly(FIRST.id());
    }

    @Test
    void aRepeatCountsAsSolvedButIsNotRated() {
        PuzzleProgress missed = NEW.after(result(FIRST, false, 0));
        PuzzleProgress repeated = missed.after(result(FIRST, true, 1));

        assertThat(missed.rating()).isLessThan(NEW.rating());
        assertThat(missed.hasTried(FIRST.id())).isTrue();
        assertThat(missed.hasSolved(FIRST.id())).isFalse();
        assertThat(repeated.history()).containsExactly(missed.rating());
        assertThat(List.of(
                        repeated.tried(),
                        repeated.solved(),
                        repeated.tried(FIRST.theme()),
                        repeated.solved(FIRST.theme())))
                .containsOnly(1);
    }

    @Test
    void whenAllHaveBeenTriedTheOldestComesBack() {
        List<Puzzle> two = BOOK.subList(0, 2);
        PuzzleProgress progress = NEW.after(result(two.get(1), true, 0)).after(result(two.get(0), true, 0));

        assertThat(progress.next(two, 0, 0)).contains(two.get(1));
        assertThat(progress.next(List.of(), 0, 0)).isEmpty();
    }

    @Test
    void aClockThatWasSetBackDoesNoHarm() {
        PuzzleProgress progress = NEW.after(result(FIRST, true, 20_000)).after(result(BOOK.get(1), true, 0));

        assertThat(progress.history()).isSorted().allMatch(rating -> rating > NEW.rating() && rating < 2000);
    }

    private static PuzzleResult result(Puzzle puzzle, boolean solved, long day) {
        return new PuzzleResult(puzzle.id(), puzzle.theme(), puzzle.rating(), solved, day);
    }
}
