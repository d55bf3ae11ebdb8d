package org.fangkuai.ui.analysis;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.session.solve.SolveJob;
import org.fangkuai.solver.PatternSolver;
import org.fangkuai.solver.Problem;
import org.fangkuai.solver.QueuePattern;
import org.fangkuai.solver.Solution;
import org.fangkuai.solver.SolverRules;
import org.fangkuai.text.Message;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;

/** The chance of a perfect clear on the analysis board, for a pattern of queues, and its solutions. */
final class PerfectClearViewModel {
    static final int MAX_SHOWN = 60;
    private static final int USUAL_LINES = 4;

    /** The heights that whole pieces could fill on this board. */
    final ObjectProperty<List<Integer>> heights = new SimpleObjectProperty<>(List.of());

    final ObjectProperty<Optional<Integer>> height = new SimpleObjectProperty<>(Optional.empty());
    final DoubleProperty progress = new SimpleDoubleProperty();

    /** The chance once it is known, or why there is none. */
    final ObjectProperty<Optional<Message>> result = new SimpleObjectProperty<>(Optional.empty());

    final ObjectProperty<List<Solution>> solutions = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<Optional<Solution>> shown = new SimpleObjectProperty<>(Optional.empty());

    /** Whether the solver tries only hard drops, because it does not know how these rules rotate. */
    final BooleanProperty dropsOnly = new SimpleBooleanProperty();

    private final ObservableValue<List<Mark>> marks = shown.map(some -> some.stream()
            .flatMap(solution -> solution.parts().stream())
            .<Mark>map(part -> new Mark.Wanted(part.piece(), part.cells()))
            .toList());
    private final LatestTask<List<Solution>> solving;
    private final Executor threads;
    private Optional<Subject> subject = Optional.empty();

    private record Subject(GameSetup setup, Board board) {
        SolverRules rules() {
            return SolverRules.nearest(setup.spec().rules(), setup.handling().kicks());
        }
    }

    PerfectClearViewModel(BackgroundTasks tasks) {
        solving = tasks.latest();
        threads = tasks.executor();
    }

    ObservableValue<List<Mark>> marks() {
        return marks;
    }

    ObservableValue<Boolean> isSolving() {
        return solving.running();
    }

    /** The board in grey, so that a solution's pieces stand out on it. */
    Board greyBoard() {
        return Board.EMPTY.with(subject.orElseThrow().board.withoutFullRows().cells(), Block.GARBAGE);
    }

    /** What was found for another board, or under other rules, is dropped. */
    void follow(GameSetup setup, Board board) {
        Subject now = new Subject(setup, board);
        if (!subject.equals(Optional.of(now))) {
            subject = Optional.of(now);
            reset();
            dropsOnly.set(!now.rules().softDrops());
            heights.set(Problem.allOn(greyBoard()).stream().map(Problem::height).toList());
            height.set(heights.get().stream()
                    .filter(lines -> lines <= USUAL_LINES)
                    .reduce(Math::max)
                    .or(() -> heights.get().stream().findFirst()));
        }
    }

    void solve(String pattern) {
        reset();
        Board board = greyBoard();
        SolverRules rules = subject.orElseThrow().rules();
        int lines = height.get().orElseThrow();
        solving.runWithUpdates(
                updates -> {
                    PatternSolver solver =
                            new PatternSolver(new Problem(board, lines), QueuePattern.parse(pattern), rules);
                    return chanceAndSolutions(solver, updates);
                },
                solutions::set,
                reason -> result.set(Optional.of(Message.of("practice.refused", reason))));
    }

    void cancel() {
        solving.cancel();
    }

    /** Outlines a solution on the board, or takes its outline away. */
    void toggle(Solution solution) {
        shown.set(Optional.of(solution).filter(any -> !shown.get().equals(Optional.of(solution))));
    }

    private List<Solution> chanceAndSolutions(PatternSolver solver, Executor updates) {
        SolveJob job = new SolveJob(solver, threads, Runtime.getRuntime().availableProcessors());
        try {
            long solvable = job.countSolvable(share -> updates.execute(() -> progress.set(share)));
            Message chance =
                    Message.of("analysis.chance", 100.0 * solvable / solver.queues(), solvable, solver.queues());
            updates.execute(() -> result.set(Optional.of(chance)));
            return solvable == 0 ? List.of() : job.firstSolutions(MAX_SHOWN + 1);
        } catch (InterruptedException cancelled) {
            return List.of();
        }
    }

    private void reset() {
        cancel();
        progress.set(0);
        result.set(Optional.empty());
        solutions.set(List.of());
        shown.set(Optional.empty());
    }
}
