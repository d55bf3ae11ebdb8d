package org.fangkuai.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.search.BotSearch;
import org.fangkuai.learn.puzzle.Puzzle;
import org.fangkuai.learn.puzzle.PuzzleBook;
import org.fangkuai.learn.puzzle.PuzzleTheme;
import org.fangkuai.learn.puzzle.SimulatedPlayer;
import org.fangkuai.learn.task.NaturalMoves;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.TaskSearch;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SevenBag;
import org.fangkuai.text.Names;

/** Measures the puzzles. The argument is {@code load}, {@code bots}, {@code settling} or {@code hints}. */
public final class PuzzleBenchmark {
    private static final List<Integer> BANDS = List.of(0, 800, 1100, 1400, 1700, Integer.MAX_VALUE);
    private static final List<Integer> WIDTHS = List.of(1, 2, 4, 8);
    private static final List<Opponent> OPPONENTS =
            List.of(Opponent.NOVICE, Opponent.CASUAL, Opponent.SKILLED, Opponent.EXPERT);
    private static final int PLAYERS = 50;

    private PuzzleBenchmark() {}

    public static void main(String[] arguments) {
        long start = System.nanoTime();
        List<Puzzle> puzzles = PuzzleBook.standard().puzzles();
        switch (arguments[0]) {
            case "load" -> System.out.println(puzzles.size() + " puzzles in " + millisSince(start) + " ms");
            case "bots" -> bots(puzzles);
            case "settling" -> IntStream.of(600, 900, 1200, 1500, 1800, 2100).forEach(PuzzleBenchmark::settling);
            case "hints" -> PuzzleTheme.ALL.forEach(theme -> hints(puzzles, theme));
            default -> throw new IllegalArgumentException(arguments[0]);
        }
    }

    private static void bots(List<Puzzle> puzzles) {
        List<List<Puzzle>> bands = IntStream.range(1, BANDS.size())
                .mapToObj(band -> puzzles.stream()
                        .filter(puzzle -> puzzle.rating() >= BANDS.get(band - 1) && puzzle.rating() < BANDS.get(band))
                        .toList())
                .toList();
        System.out.println("puzzles " + bands.stream().map(List::size).toList());
        RuleSet rules = ExerciseMode.MODERN.spec().rules();
        BotSearch search = BotSearch.basic(rules, KickStyle.SRS, Evaluators.of(Strategy.ATTACK));
        for (Opponent opponent : OPPONENTS) {
            BotLevel level = BotLevel.of(opponent);
            BotSearch own = BotSearch.basic(rules, KickStyle.SRS, Evaluators.of(level.strategy()));
            printRow(Names.of(opponent), bands, attempt -> solves(attempt, own, level.steps(), 1));
        }
        for (int width : WIDTHS) {
            printRow("width " + width, bands, attempt -> solves(attempt, search, 1, width));
        }
    }

    private static void printRow(String name, List<List<Puzzle>> bands, Predicate<TaskAttempt> player) {
        StringBuilder row = new StringBuilder("| " + name + " |");
        for (List<Puzzle> band : bands) {
            long solved = band.stream()
                    .filter(puzzle -> player.test(TaskAttempt.of(puzzle.task())))
                    .count();
            row.append(String.format(Locale.ROOT, " %.0f%% |", 100.0 * solved / band.size()));
        }
        System.out.println(row);
    }

    /** Whether a line works that takes one of the bot's {@code width} favourite moves at each turn. */
    private static boolean solves(TaskAttempt attempt, BotSearch search, int steps, int width) {
        if (!attempt.verdict().equals(Verdict.OPEN)) {
            return attempt.verdict().equals(Verdict.SOLVED);
        }
        Position position = attempt.position();
        // The bot needs a falling piece, and it expects more pieces to follow the ones that it sees.
        Position seen = new Position(
                position.rules(),
                position.board(),
                position.known().stream()
                        .map(position.rules().rotation()::spawnShape)
                        .toList(),
                null,
                position.comboState(),
                SevenBag.FULL);
        int incoming = Math.max(0, attempt.task().objective().incoming() - attempt.attack());
        VisibleState visible = new VisibleState(seen, incoming, 0, new MovementLimit.Free());
        search.consider(visible, search.movesIn(visible));
        search.think(steps);
        return search.ranking().stream()
                .limit(width)
                .map(move -> attempt.play(position.moveTo(move.placement(), move.spin())))
                .anyMatch(next -> solves(next, search, steps, width));
    }

    private static void settling(int skill) {
        List<List<Integer>> histories = LongStream.range(0, PLAYERS)
                .mapToObj(
                        seed -> SimulatedPlayer.play(theme -> skill, 200, seed).history())
                .toList();
        StringBuilder row = new StringBuilder("| " + skill + " |");
        for (int count : List.of(10, 30, 100, 200)) {
            double[] ratings = histories.stream()
                    .mapToDouble(history -> history.get(count - 1))
                    .toArray();
            double mean = Arrays.stream(ratings).average().orElseThrow();
            double variance = Arrays.stream(ratings)
                    .map(rating -> (rating - mean) * (rating - mean))
                    .average()
                    .orElseThrow();
            row.append(String.format(Locale.ROOT, " %.0f ± %.0f |", mean, Math.sqrt(variance)));
        }
        System.out.println(row);
    }

    /** Asks for a hint after the most natural first move that is not the solution's. */
    private static void hints(List<Puzzle> puzzles, PuzzleTheme theme) {
        MoveGenerators generators =
                new MoveGenerators(ExerciseMode.MODERN.spec().rules(), KickStyle.SRS);
        long[] millis = puzzles.stream()
                .filter(puzzle -> puzzle.theme() == theme)
                .map(Puzzle::task)
                .map(task -> TaskAttempt.of(task)
                        .play(NaturalMoves.in(task.position(), generators).stream()
                                .filter(move -> !move.equals(task.solution().get(0)))
                                .findFirst()
                                .orElseThrow()))
                .filter(attempt -> attempt.verdict().equals(Verdict.OPEN))
                .mapToLong(attempt -> {
                    long start = System.nanoTime();
                    Optional<List<Move>> rest = TaskSearch.finish(attempt, KickStyle.SRS);
                    if (rest.isPresent()
                            && !attempt.playAll(rest.get()).verdict().equals(Verdict.SOLVED)) {
                        throw new IllegalStateException("a wrong hint for " + attempt);
                    }
                    return millisSince(start);
                })
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%s: %d hints, median %d ms, slowest %d ms%n",
                Names.of(theme),
                millis.length,
                millis[millis.length / 2],
                millis[millis.length - 1]);
    }

    private static long millisSince(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
