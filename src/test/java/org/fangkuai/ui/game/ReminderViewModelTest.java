package org.fangkuai.ui.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.testing.Games;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class ReminderViewModelTest extends ViewModelTestBase {
    @Test
    void itSaysWhatWaitsAndNothingWhenNothingDoes() {
        ReminderViewModel reminder = new ReminderViewModel(progress, repository);
        assertThat(english(reminder.line())).isEmpty();
        act(progress::reload);
        assertThat(english(reminder.line())).isEqualTo("Short lessons and puzzles are in Learn.");

        act(() -> progress.add(new ProgressEntry.DailyPuzzleSolved(today)));
        assertThat(english(reminder.line())).isEmpty();

        today++;
        act(reminder::refresh);
        assertThat(english(reminder.line())).isEqualTo("Today’s puzzle is waiting.");

        act(() -> repository.save(Games.dropped(1, "", 6)));
        repository.mistakeFinder(Runnable::run).find(share -> {});
        act(reminder::refresh);
        assertThat(english(reminder.line())).matches("Today’s puzzle and \\d mistakes are waiting.");
    }
}
