package org.fangkuai.ui.services;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.progress.ProgressFile;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class ProgressViewModelTest extends ViewModelTestBase {
    @Test
    void anEntryCountsAtOnceAndThoseOfAnotherCopyAfterAReload() {
        try (ProgressFile otherCopy = new ProgressFile(dataFolder, notices::post)) {
            otherCopy.add(new ProgressEntry.DailyPuzzleSolved(1));
        }

        actBeforeTheAnswers(() -> {
            progress.reload();
            progress.add(new ProgressEntry.DailyPuzzleSolved(2));
            assertThat(solvedDays()).containsExactly(2L);
        });

        assertThat(solvedDays()).containsExactly(1L, 2L);
    }

    private LongStream solvedDays() {
        return LongStream.range(0, 5).filter(progress.current().getValue()::hasSolvedDailyPuzzle);
    }
}
