package org.fangkuai.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.session.solve.SolveJob;
import org.fangkuai.solver.PatternSolver;
import org.fangkuai.solver.Problem;
import org.fangkuai.solver.QueuePattern;
import org.fangkuai.solver.Solution;
import org.fangkuai.solver.SolverRules;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Counts the queues of a pattern that have a perfect clear, and lists the solutions. */
@Command(name = "solve", sortOptions = false, sortSynopsis = false)
final class SolveCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 1024;

    private final Console console;

    @Option(names = "--rows", paramLabel = "ROW,ROW...", descriptionKey = "cli.rows")
    private @Nullable String rows;

    @Option(names = "--fumen", paramLabel = "TEXT", descriptionKey = "cli.solve.fumen")
    private @Nullable String fumen;

    @Option(names = "--height", paramLabel = "N", descriptionKey = "cli.solve.height")
    private @Nullable String height;

    @Option(names = "--pattern", paramLabel = "P", descriptionKey = "cli.solve.pattern")
    private @Nullable String pattern;

    @Option(names = "--no-hold", descriptionKey = "cli.solve.noHold")
    private boolean noHold;

    @Option(names = "--hard-drop-only", descriptionKey = "cli.solve.hardDropOnly")
    private boolean hardDropOnly;

    @Option(names = "--kicks", paramLabel = "srs|srs+", descriptionKey = "cli.solve.kicks")
    private @Nullable String kicks;

    @Option(names = "--180", descriptionKey = "cli.solve.halfTurns")
    private boolean halfTurns;

    @Option(names = "--solutions", descriptionKey = "cli.solve.solutions")
    private boolean solutions;

    @Option(names = "--threads", paramLabel = "N", descriptionKey = "cli.solve.threads")
    private @Nullable String threads;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    SolveCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (rows != null && fumen != null) {
            return console.refuse(Message.of("error.usage.either", "--rows", "--fumen"));
        }
        QueuePattern queues = Flags.read("--pattern", pattern, QueuePattern::parse)
                .orElseThrow(() -> new BadInputException("error.usage.noValue", "--pattern", "fangkuai solve"));
        Problem problem = problem();
        PatternSolver solver = new PatternSolver(problem, queues, rules());
        int count = Flags.number("--threads", threads, 1, MAX_THREADS)
                .map(Long::intValue)
                .orElse(Runtime.getRuntime().availableProcessors());
        SolveJob job = new SolveJob(solver, task -> new Thread(task, "solver").start(), count);
        long solvable = job.countSolvable(new ProgressLines(console, "cli.solve.counting", System::nanoTime));
        List<Solution> found = solutions && solvable > 0
                ? job.solutions(new ProgressLines(console, "cli.solve.listing", System::nanoTime))
                : List.of();
        List<String> fumens = found.stream()
                .map(solution ->
                        FumenWriter.write(List.of(new Page(solution.on(problem.board()), Optional.empty(), ""))))
                .toList();
        if (json) {
            printJson(solvable, solver.queues(), fumens);
        } else {
            print(solvable, solver.queues(), fumens);
        }
        return Console.SUCCESS;
    }

    /** A fumen's colours are dropped, so that only the solution's pieces have any. */
    private Problem problem() {
        Board given = Flags.read("--rows", rows, text -> Flags.board(text, SolverRules.STANDARD.rules()))
                .or(() -> Flags.read(
                        "--fumen", fumen, text -> FumenReader.read(text).get(0).board()))
                .orElse(Board.EMPTY);
        Board board = Board.EMPTY.with(given.cells(), Block.GARBAGE);
        Optional<Long> chosen = Flags.number("--height", height, 1, Problem.MAX_HEIGHT);
        if (chosen.isPresent() || board.height() > Problem.MAX_HEIGHT) {
            return new Problem(board, chosen.map(Long::intValue).orElse(Problem.MAX_HEIGHT));
        }
        return Problem.allOn(board).stream()
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "error.solve.noHeight", board.cells().size(), Problem.MAX_HEIGHT));
    }

    private SolverRules rules() {
        KickStyle style = Flags.read("--kicks", kicks, name -> Names.parse(name, KickStyle.ALL, KickStyle::id))
                .orElse(KickStyle.SRS);
        return new SolverRules(SolverRules.STANDARD.rules(), style, halfTurns, !hardDropOnly, !noHold);
    }

    private void printJson(long solvable, long total, List<String> fumens) {
        JsonObject result = new JsonObject();
        result.addProperty("solvable", solvable);
        result.addProperty("total", total);
        if (solutions) {
            JsonArray list = new JsonArray();
            fumens.forEach(list::add);
            result.addProperty("unique", fumens.size());
            result.add("solutions", list);
        }
        console.result(result);
    }

    private void print(long solvable, long total, List<String> fumens) {
        console.result(console.language().say("cli.solve.result", solvable, total, 100.0 * solvable / total));
        if (solutions) {
            console.result(console.language().say("cli.solve.unique", fumens.size()));
            fumens.forEach(console::result);
        }
    }
}
