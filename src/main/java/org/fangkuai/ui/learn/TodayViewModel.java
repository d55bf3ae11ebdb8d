package org.fangkuai.ui.learn;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.learn.Mistake;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.learn.puzzle.Puzzle;
import org.fangkuai.learn.puzzle.PuzzleBook;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.session.review.MistakeFinder;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.ProgressViewModel;

/** What waits for the player today. */
public final class TodayViewModel {
    /** How many openers the page has room for. */
    private static final int OPENERS = 2;

    /** Shown until the player has drilled others. */
    private static final List<String> FIRST_OPENERS = List.of("tki", "pco");

    final ProgressViewModel progress;
    final LongProperty day = new SimpleLongProperty();

    /** Today's puzzle, once the book has been read. */
    final ObjectProperty<Optional<Puzzle>> puzzle = new SimpleObjectProperty<>(Optional.empty());

    final ObjectProperty<List<Mistake>> mistakes = new SimpleObjectProperty<>(List.of());

    private final GameRepository repository;
    private final BackgroundTasks tasks;
    private final Notices notices;

    public TodayViewModel(
            ProgressViewModel progress, GameRepository repository, BackgroundTasks tasks, Notices notices) {
        this.progress = progress;
        this.repository = repository;
        this.tasks = tasks;
        this.notices = notices;
        day.set(progress.today());
    }

    /** Looks at the date, the progress file and the history again. */
    void refresh() {
        long now = progress.today();
        day.set(now);
        progress.reload();
        tasks.run(() -> Optional.of(PuzzleBook.standard().daily(now)), puzzle::set, notices::post);
        MistakeFinder finder = repository.mistakeFinder(tasks.executor());
        tasks.run(finder::due, mistakes::set, reason -> notices.post(Message.of("history.unreadable", reason)));
    }

    ObservableValue<Boolean> isPuzzleSolved() {
        return day.flatMap(now -> progress.current().map(known -> known.hasSolvedDailyPuzzle(now.longValue())));
    }

    ObservableValue<DailyChallenge> challenge() {
        return day.map(now -> DailyChallenge.of(now.longValue()));
    }

    /** The player's best result in today's challenge. */
    ObservableValue<OptionalLong> challengeResult() {
        return challenge().flatMap(game -> repository.bests().map(bests -> bests.of(game.category())));
    }

    ObservableValue<Optional<Lesson>> nextLesson() {
        return progress.current()
                .map(known -> known.nextOf(LessonBook.standard().lessons()));
    }

    /** The openers that were drilled last. */
    ObservableValue<List<Opener>> openers() {
        return progress.current()
                .map(known -> Stream.concat(known.drilledOpeners().stream(), FIRST_OPENERS.stream())
                        .distinct()
                        .flatMap(id -> OpenerBook.standard().openers().stream()
                                .filter(opener -> opener.id().equals(id)))
                        .limit(OPENERS)
                        .toList());
    }
}
