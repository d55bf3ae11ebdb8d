package org.fangkuai.ui.learn.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.practice.TaskViewModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonViewModelTest extends ViewModelTestBase {
    private static final List<Lesson> LESSONS = LessonBook.standard().lessons();

    private LessonViewModel model;

    @ParameterizedTest
    @ValueSource(strings = {"classic", "nes", "marathon"})
    void aLessonIsPlayedUnderThePlayersRulesAndLeadsToTheNext(String mode) {
        open(mode, LESSONS.get(0));
        assertThat(model.stop.get().orElseThrow().rules()).isEqualTo(ExerciseMode.rulesOf(GameDriver.setup(mode)));

        for (int position = 0; position < LESSONS.get(0).exerciseCount(); position++) {
            assertThat(progress.current().getValue().hasDone(LESSONS.get(0))).isFalse();
            tap(model, "ENTER");
            pass(100);
            play(model, model.task().orElseThrow().solution());
            assertThat(model.phase().getValue()).isEqualTo(TaskViewModel.Phase.SOLVED);
        }
        tap(model, "ENTER");

        assertThat(progress.current().getValue().hasDone(LESSONS.get(0))).isTrue();
        assertThat(model.stop.get().orElseThrow().lesson()).isEqualTo(LESSONS.get(1));
    }

    @Test
    void theExamplePlaysItselfAndThenShowsItsLastMove() {
        open("marathon", LESSONS.get(0));

        tap(model, "SPACE");
        assertThat(model.state().viewProperty().get().game().counters().pieces())
                .isZero();
        pass(30_000);

        assertThat(model.marks().getValue()).singleElement().isInstanceOf(Mark.Placed.class);
        assertThat(clock.isTicking()).isFalse();
    }

    @Test
    void aWrongTryIsToldWhyAndHintsComeInWordsAndThenAsAMove() {
        open("marathon", LESSONS.get(LESSONS.size() - 1));
        tap(model, "ENTER");
        for (int piece = 0; piece < 11 && model.phase().getValue() == TaskViewModel.Phase.PLAYING; piece++) {
            tap(model, "SPACE");
            pass(300);
        }
        assertThat(model.phase().getValue()).isEqualTo(TaskViewModel.Phase.FAILED);
        assertThat(english(model.feedback())).isNotBlank();
        assertThat(model.words.get()).isEmpty();

        tap(model, "H");
        assertThat(model.words.get())
                .contains(model.stop.get().orElseThrow().exercise().hint());
        assertThat(model.marks().getValue()).isEmpty();
        pass(100);
        tap(model, "H");
        assertThat(model.marks().getValue())
                .containsExactly(new Mark.Hint(
                        model.task().orElseThrow().solution().get(0).placement()));
    }

    private void open(String mode, Lesson lesson) {
        model = shown(() -> new LessonViewModel(loops, settings, tasks, progress, () -> GameDriver.setup(mode)));
        act(() -> model.open(lesson));
    }
}
