package org.fangkuai.learn.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.learn.task.ClearObjective;
import org.fangkuai.learn.task.ClearSearch;
import org.fangkuai.learn.task.NaturalMoves;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.learn.task.Task;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;
import org.fangkuai.solver.Problem;

/** Finds the puzzle of a theme in a position, proves it and rates it. It belongs to one thread. */
final class PuzzleMiner {
    /** Dropping pieces at random solves no puzzle more often than this. */
    static final double MAX_DROP_CHANCE = 0.01;

    /** A position with more solutions than this asks too little of the player. */
    static final int MAX_SOLUTIONS = 400;

    private static final int MIN_COMBO = 3;
    private static final int MAX_TUCK_LINES = 4;
    private static final int MIN_INCOMING = 2;

    private final GameSetup setup;
    private final RuleSet rules;
    private final MoveGenerators generators;
    private final long maxPositions;
    private long positionsTried;

    /** A position is given up if one search of it would try more than {@code maxPositions} moves. */
    PuzzleMiner(GameSetup setup, long maxPositions) {
        this.setup = setup;
        this.maxPositions = maxPositions;
        rules = setup.spec().rules();
        generators = new MoveGenerators(rules, KickStyle.SRS);
    }

    /**
     * Returns the puzzle with the most demanding objective that these pieces can reach, and with no more of them than
     * it needs. A survival puzzle has at most {@code incoming} rows of garbage.
     */
    Optional<Puzzle> find(PuzzleTheme theme, Board board, List<Piece> pieces, int incoming) {
        if (board.height() == 0 || board.height() > rules.bounds().visibleRows() - 2) {
            return Optional.empty();
        }
        Optional<Task> hardest = Optional.empty();
        int length = 1;
        for (Objective objective : objectives(theme, board, pieces, incoming)) {
            while (length <= pieces.size() && !isSolvable(task(board, pieces.subList(0, length), objective))) {
                length++;
            }
            if (length <= pieces.size()) {
                hardest = Optional.of(task(board, pieces.subList(0, length), objective));
            }
        }
        return hardest.flatMap(task -> prove(theme, task));
    }

    /** Returns a task as a puzzle, with a solution and a rating, if it is a good one of the theme. */
    Optional<Puzzle> prove(PuzzleTheme theme, Task task) {
        ClearSearch.Result search = search(task, MAX_SOLUTIONS + 1);
        double maxDropChance = theme == PuzzleTheme.TUCK ? 0 : MAX_DROP_CHANCE;
        if (!search.isComplete() || search.solutions().isEmpty() || search.dropChance() > maxDropChance) {
            return Optional.empty();
        }
        Position start = Position.of(rules, task.board(), task.queue());
        NaturalMoves.Line line = NaturalMoves.best(start, search.solutions(), generators);
        if (!suits(theme, line.moves()) || !isGoodPlay(start, line.moves())) {
            return Optional.empty();
        }
        Task solved = new Task(setup, task.board(), task.queue(), task.objective(), line.moves());
        return Optional.of(
                Puzzle.of(theme, PuzzleDifficulty.of(start, search, line).rating(), solved));
    }

    /** The work that all searches so far have taken. */
    long positionsTried() {
        return positionsTried;
    }

    /** Returns the objectives that are worth a search, the least demanding first. */
    private List<Objective> objectives(PuzzleTheme theme, Board board, List<Piece> pieces, int incoming) {
        boolean canSpin = pieces.contains(Piece.T) && rules.scoring().spins().countsCorners(Piece.T);
        int room = rules.bounds().visibleRows() - board.height();
        return switch (theme) {
            case PERFECT_CLEAR -> onlyIf(board.height() <= Problem.MAX_HEIGHT, new ClearObjective.PerfectClear());
            case T_SPIN_DOUBLE, SLOT -> onlyIf(canSpin, new ClearObjective.TSpin(2));
            case T_SPIN_TRIPLE -> onlyIf(canSpin, new ClearObjective.TSpin(3));
            case QUAD -> onlyIf(pieces.contains(Piece.I), new ClearObjective.Quad());
            case DIG -> range(1, board.garbageRows(), ClearObjective.Dig::new);
            case COMBO -> range(MIN_COMBO, rewardsCombos() ? pieces.size() : 0, ClearObjective.Combo::new);
            case SURVIVAL -> range(Math.max(MIN_INCOMING, room + 1), incoming, ClearObjective.Survive::new);
            case TUCK -> range(1, NaturalMoves.holes(board) > 0 ? MAX_TUCK_LINES : 0, ClearObjective.Lines::new);
        };
    }

    private boolean rewardsCombos() {
        return rules.scoring().attack(new LineClear(1, Spin.NONE, false, MIN_COMBO - 1, false)) > 0;
    }

    private static List<Objective> onlyIf(boolean condition, Objective objective) {
        return condition ? List.of(objective) : List.of();
    }

    private static List<Objective> range(int min, int max, IntFunction<Objective> objective) {
        return IntStream.rangeClosed(min, max).mapToObj(objective).toList();
    }

    private static boolean suits(PuzzleTheme theme, List<Move> moves) {
        return switch (theme) {
            case T_SPIN_DOUBLE -> moves.size() <= 2;
            case SLOT -> moves.size() > 2;
            case TUCK -> moves.stream().noneMatch(move -> move.spin() == Spin.FULL);
            default -> true;
        };
    }

    /** A solution must work with either style of kicks, and must not reach its goal by spoiling the stack. */
    private static boolean isGoodPlay(Position start, List<Move> moves) {
        Position position = start;
        for (Move move : moves) {
            if (!PuzzleText.isReachable(position, move)) {
                return false;
            }
            position = position.play(move);
        }
        return NaturalMoves.holes(position.board()) <= NaturalMoves.holes(start.board());
    }

    private Task task(Board board, List<Piece> queue, Objective objective) {
        return new Task(setup, board, queue, objective, List.of());
    }

    private boolean isSolvable(Task task) {
        return !search(task, 1).solutions().isEmpty();
    }

    private ClearSearch.Result search(Task task, int maxSolutions) {
        TaskAttempt attempt = new TaskAttempt(task, List.of(), Position.of(rules, task.board(), task.queue()));
        ClearSearch.Result result = ClearSearch.run(
                attempt, generators, new ClearSearch.Limits(Puzzle.MAX_PIECES, maxSolutions, maxPositions));
        positionsTried += result.positions();
        return result;
    }
}
