package org.fangkuai.ui.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.learn.puzzle.Puzzle;
import org.fangkuai.opener.Opener;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class TodayViewModelTest extends ViewModelTestBase {
    @Test
    void theSecondDayDoesNotLookLikeTheFirst() {
        TodayViewModel model = new TodayViewModel(progress, repository, tasks, notices);
        List<Lesson> lessons = LessonBook.standard().lessons();
        act(model::refresh);
        Puzzle first = model.puzzle.get().orElseThrow();
        DailyChallenge challenge = model.challenge().getValue();
        assertThat(model.nextLesson().getValue()).contains(lessons.get(0));

        act(() -> {
            progress.add(new ProgressEntry.DailyPuzzleSolved(today));
            progress.add(new ProgressEntry.LessonDone(lessons.get(2).id(), today));
            progress.add(new ProgressEntry.OpenerTried("sdpc", false, false, today));
        });
        assertThat(model.isPuzzleSolved().getValue()).isTrue();
        today++;
        act(model::refresh);

        assertThat(model.puzzle.get()).isPresent().get().isNotEqualTo(first);
        assertThat(model.isPuzzleSolved().getValue()).isFalse();
        assertThat(model.challenge().getValue()).isNotEqualTo(challenge);
        assertThat(model.nextLesson().getValue()).contains(lessons.get(3));
        assertThat(model.openers().getValue()).extracting(Opener::id).containsExactly("sdpc", "tki");
    }
}
