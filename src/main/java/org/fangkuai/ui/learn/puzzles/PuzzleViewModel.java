package org.fangkuai.ui.learn.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.input.Action;
import org.fangkuai.learn.OwnPuzzle;
import org.fangkuai.learn.Progress;
import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.learn.puzzle.Puzzle;
import org.fangkuai.learn.puzzle.PuzzleBook;
import org.fangkuai.learn.puzzle.PuzzleProgress;
import org.fangkuai.learn.puzzle.PuzzleResult;
import org.fangkuai.learn.task.Task;
import org.fangkuai.session.review.PuzzleFinder;
import org.fangkuai.text.Message;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.practice.TaskViewModel;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.ProgressViewModel;
import org.fangkuai.ui.services.SettingsViewModel;

/** Puts puzzles to the player. Only the first try at each counts, and any help makes it a miss. */
public final class PuzzleViewModel extends TaskViewModel {
    final ObjectProperty<PuzzleSource> source = new SimpleObjectProperty<>(new PuzzleSource.Mixed());
    final ObjectProperty<Optional<Puzzle>> puzzle = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the puzzle is one that the player missed before. */
    final BooleanProperty repeated = new SimpleBooleanProperty();

    /** How the first try changed the player's rating, once it has been counted. */
    final ObjectProperty<Optional<Integer>> ratingChange = new SimpleObjectProperty<>(Optional.empty());

    final DoubleProperty searchProgress = new SimpleDoubleProperty();

    private final ProgressViewModel progress;
    private final GameRepository repository;
    private final Notices notices;
    private final LongSupplier seeds;
    private final LatestTask<List<ProgressEntry.GameSearched>> searching;

    public PuzzleViewModel(
            GameLoop.Factory loops,
            SettingsViewModel settings,
            BackgroundTasks tasks,
            ProgressViewModel progress,
            GameRepository repository,
            Notices notices,
            LongSupplier seeds) {
        super(loops, settings, tasks);
        this.progress = progress;
        this.repository = repository;
        this.notices = notices;
        this.seeds = seeds;
        searching = tasks.latest();
    }

    ObservableValue<Boolean> isSearching() {
        return searching.running();
    }

    /** The game that the puzzle came from, if it is one of the player's own. */
    Optional<OwnPuzzle> origin() {
        return puzzle.get()
                .flatMap(shown -> known().ownPuzzles().stream()
                        .filter(own -> own.puzzle().id().equals(shown.id()))
                        .findFirst());
    }

    /** A puzzle that the player left in the middle is still there when the same source is chosen again. */
    void open(PuzzleSource wanted) {
        if (!wanted.equals(source.get()) || phase().getValue() != Phase.PLAYING) {
            source.set(wanted);
            choose();
        }
    }

    void next() {
        if (source.get() instanceof PuzzleSource.Daily) {
            source.set(new PuzzleSource.Mixed());
        }
        choose();
    }

    /** Taking back a move is a miss too. */
    void again() {
        if (hasMoved()) {
            count(false);
        }
        task().ifPresent(this::begin);
    }

    void hint() {
        if (phase().getValue() == Phase.FAILED || phase().getValue() == Phase.SHOWN) {
            again();
        }
        count(false);
        hintAtNextMove();
    }

    void reveal() {
        count(false);
        task().ifPresent(this::showSolution);
    }

    /** Returns the task for the analysis board, which gives its solution away. */
    public Optional<Task> giveAway() {
        count(false);
        return task();
    }

    void cancelSearch() {
        searching.cancel();
    }

    @Override
    public void perform(Action command) {
        if (command == Action.HINT) {
            hint();
        } else if (command == Action.RESTART || phase().getValue() == Phase.FAILED) {
            again();
        } else if (phase().getValue() == Phase.SOLVED || phase().getValue() == Phase.SHOWN) {
            next();
        }
    }

    @Override
    protected void judged(boolean solved) {
        count(solved);
        if (solved && source.get() instanceof PuzzleSource.Daily daily && !known().hasSolvedDailyPuzzle(daily.day())) {
            progress.add(new ProgressEntry.DailyPuzzleSolved(daily.day()));
        }
    }

    private void count(boolean solved) {
        puzzle.get().filter(any -> ratingChange.get().isEmpty()).ifPresent(tried -> {
            int before = known().puzzles().rating();
            progress.add(new ProgressEntry.PuzzleTried(
                    new PuzzleResult(tried.id(), tried.theme(), tried.rating(), solved, progress.today())));
            ratingChange.set(Optional.of(known().puzzles().rating() - before));
        });
    }

    private void choose() {
        searching.cancel();
        Optional<Puzzle> chosen = source.get() instanceof PuzzleSource.Daily daily
                ? Optional.of(PuzzleBook.standard().daily(daily.day()))
                : known().puzzles().next(candidates(), progress.today(), seeds.getAsLong());
        put(chosen);
        if (chosen.isEmpty()) {
            searchOwnGames();
        }
    }

    private List<Puzzle> candidates() {
        PuzzleProgress tried = known().puzzles();
        List<String> due = tried.due(progress.today());
        Stream<Puzzle> own = known().ownPuzzles().stream().map(OwnPuzzle::puzzle);
        Stream<Puzzle> book = PuzzleBook.standard().puzzles().stream();
        if (source.get() instanceof PuzzleSource.OfTheme only) {
            return book.filter(each -> each.theme() == only.theme()).toList();
        }
        return source.get() instanceof PuzzleSource.OwnGames
                ? own.filter(each -> !tried.hasTried(each.id()) || due.contains(each.id()))
                        .toList()
                : Stream.concat(book, own.filter(each -> due.contains(each.id())))
                        .toList();
    }

    private void searchOwnGames() {
        PuzzleFinder finder = repository.puzzleFinder();
        Set<Long> searched = known().searchedGames();
        searchProgress.set(0);
        searching.runWithUpdates(
                updates -> finder.search(searched, share -> updates.execute(() -> searchProgress.set(share))),
                results -> {
                    results.forEach(progress::add);
                    if (!results.isEmpty()) {
                        choose();
                    }
                },
                reason -> notices.post(Message.of("history.unreadable", reason)));
    }

    private void put(Optional<Puzzle> chosen) {
        ratingChange.set(Optional.empty());
        repeated.set(
                chosen.filter(each -> known().puzzles().due(progress.today()).contains(each.id()))
                        .isPresent());
        puzzle.set(chosen);
        chosen.map(Puzzle::task).ifPresentOrElse(this::begin, this::end);
    }

    private Progress known() {
        return progress.current().getValue();
    }
}
