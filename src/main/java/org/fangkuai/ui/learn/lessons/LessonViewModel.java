package org.fangkuai.ui.learn.lessons;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.input.Action;
import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.learn.lesson.Exercise;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.text.LocalText;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.practice.TaskViewModel;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.ProgressViewModel;
import org.fangkuai.ui.services.SettingsViewModel;

/** A lesson: first its example, which plays itself, and then its positions one after another. */
public final class LessonViewModel extends TaskViewModel {
    /** A lesson under one rule set, at its example (step 0) or at one of its positions. */
    record Stop(Lesson lesson, String rules, List<Exercise> exercises, int step) {
        Exercise exercise() {
            return exercises.get(step);
        }

        boolean isLast() {
            return step == exercises.size() - 1;
        }
    }

    final ObjectProperty<Optional<Stop>> stop = new SimpleObjectProperty<>(Optional.empty());

    /** The example's caption, or the words of a hint once it has been asked for. */
    final ObjectProperty<Optional<LocalText>> words = new SimpleObjectProperty<>(Optional.empty());

    private final ProgressViewModel progress;
    private final Supplier<GameSetup> played;
    private Optional<String> chosenRules = Optional.empty();
    private Runnable afterLastLesson = () -> {};

    /** Until the player chooses a rule set here, a lesson uses that of the mode in Play where it can. */
    public LessonViewModel(
            GameLoop.Factory loops,
            SettingsViewModel settings,
            BackgroundTasks tasks,
            ProgressViewModel progress,
            Supplier<GameSetup> played) {
        super(loops, settings, tasks);
        this.progress = progress;
        this.played = played;
    }

    void setAfterLastLesson(Runnable action) {
        afterLastLesson = action;
    }

    void open(Lesson lesson) {
        String wanted = chosenRules.orElseGet(() -> ExerciseMode.rulesOf(played.get()));
        String rules = lesson.ruleSets().contains(wanted) ? wanted : ExerciseMode.rulesOf(ExerciseMode.MODERN);
        List<Exercise> exercises = Stream.concat(Stream.of(lesson.example(rules)), lesson.exercises(rules).stream())
                .toList();
        goTo(new Stop(lesson, rules, exercises, 0));
    }

    void setRules(String name) {
        chosenRules = Optional.of(name);
        open(stop.get().orElseThrow().lesson);
    }

    /** Whether the last position has just been solved. */
    ObservableValue<Boolean> isDone() {
        return Bindings.createBooleanBinding(
                () -> phase().getValue() == Phase.SOLVED
                        && stop.get().filter(Stop::isLast).isPresent(),
                phase(),
                stop);
    }

    /** Goes on from the example or a solved position, and tries a failed one again. */
    void proceed() {
        Stop now = stop.get().orElseThrow();
        if (phase().getValue() == Phase.FAILED) {
            again();
        } else if (isDone().getValue()) {
            List<Lesson> all = LessonBook.standard().lessons();
            all.stream().skip(all.indexOf(now.lesson) + 1L).findFirst().ifPresentOrElse(this::open, afterLastLesson);
        } else if (phase().getValue() != Phase.PLAYING) {
            goTo(new Stop(now.lesson, now.rules, now.exercises, now.step + 1));
        }
    }

    /** Shows the example again, or begins the position again. A hint's words stay. */
    void again() {
        Stop now = stop.get().orElseThrow();
        if (now.step == 0) {
            showSolution(now.exercise().task());
        } else {
            begin(now.exercise().task());
        }
    }

    /** The first hint is in words, and the next ones mark a move. */
    void hint() {
        if (phase().getValue() == Phase.FAILED) {
            again();
        }
        if (words.get().isEmpty()) {
            words.set(stop.get().map(now -> now.exercise().hint()));
        } else {
            hintAtNextMove();
        }
    }

    @Override
    public void perform(Action command) {
        switch (command) {
            case HINT -> hint();
            case START -> proceed();
            default -> again();
        }
    }

    @Override
    protected void judged(boolean solved) {
        Lesson lesson = stop.get().orElseThrow().lesson;
        if (isDone().getValue()) {
            progress.add(new ProgressEntry.LessonDone(lesson.id(), progress.today()));
        }
    }

    private void goTo(Stop next) {
        stop.set(Optional.of(next));
        words.set(Optional.of(next.exercise().hint()).filter(any -> next.step == 0));
        again();
    }
}
