package org.fangkuai.learn.task;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.movegen.PieceTables;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.solver.Problem;
import org.fangkuai.solver.Solver;
import org.fangkuai.solver.SolverRules;

/** Finds a way to finish a task from the middle of an attempt. It belongs to one thread. */
public final class TaskSearch {
    private static final MovementLimit FREE = new MovementLimit.Free();

    /** Each of these two is about a second of searching, which is as long as a player will wait for a hint. */
    private static final int MAX_POSITIONS = 200_000;

    private static final int MAX_BITBOARD_POSITIONS = 10_000_000;

    /** The hint is the most natural of this many solutions. */
    private static final int MAX_SOLUTIONS = 2_000;

    /** How many of the most natural moves are tried at each turn, in one pass after another. */
    private static final List<Integer> WIDTHS = List.of(3, 10, Integer.MAX_VALUE);

    private final KickStyle kicks;
    private final MoveGenerators generators;
    private int positions;

    private TaskSearch(TaskAttempt attempt, KickStyle kicks) {
        this.kicks = kicks;
        generators = new MoveGenerators(attempt.position().rules(), kicks);
    }

    /**
     * Returns the moves that finish an open attempt, or empty if none were found. They are the rest of the task's own
     * solution for as long as the player has followed it.
     */
    public static Optional<List<Move>> finish(TaskAttempt attempt, KickStyle kicks) {
        if (!attempt.verdict().equals(Verdict.OPEN)) {
            return Optional.empty();
        }
        return restOfSolution(attempt).or(() -> new TaskSearch(attempt, kicks).search(attempt));
    }

    private static Optional<List<Move>> restOfSolution(TaskAttempt attempt) {
        List<Move> solution = attempt.task().solution();
        List<TaskAttempt.Played> played = attempt.moves();
        boolean followed = played.size() < solution.size()
                && IntStream.range(0, played.size())
                        .allMatch(index -> solution.get(index)
                                .covers(played.get(index).move().placement()));
        if (!followed) {
            return Optional.empty();
        }
        // The player may have held at other moments or missed a spin, so the rest is checked.
        TaskAttempt rest = attempt;
        for (Move move : solution.subList(played.size(), solution.size())) {
            Move next = rest.position().moveTo(move.placement(), move.spin());
            if (!rest.position().allows(next)) {
                return Optional.empty();
            }
            rest = rest.play(next);
        }
        return movesBetween(attempt, rest);
    }

    private Optional<List<Move>> search(TaskAttempt attempt) {
        Objective objective = attempt.task().objective();
        if (objective instanceof ClearObjective.PerfectClear && suitsSolver(attempt.position())) {
            return solve(attempt);
        }
        return objective instanceof ClearObjective ? searchClears(attempt) : searchNaturalFirst(attempt);
    }

    private static boolean suitsSolver(Position position) {
        RotationSystem rotation = position.rules().rotation();
        int tallest = (position.board().cells().size() + position.known().size() * PieceTables.CELLS) / Board.WIDTH;
        return tallest <= Problem.MAX_HEIGHT
                && Piece.ALL.stream()
                        .allMatch(piece -> rotation.spawnShape(piece).equals(piece.facing(Orientation.NORTH)));
    }

    private Optional<List<Move>> solve(TaskAttempt attempt) {
        Position position = attempt.position();
        RuleSet rules = position.rules();
        Solver solver = new Solver(
                new SolverRules(rules, kicks, /* halfTurns= */ false, /* softDrops= */ true, rules.hasHold()));
        return Problem.allOn(position.board()).stream()
                .filter(problem -> problem.piecesNeeded() <= position.known().size())
                .flatMap(problem -> solver.solve(problem, position.known()).stream())
                .flatMap(placements -> follow(attempt, placements).stream())
                .findFirst();
    }

    private Optional<List<Move>> follow(TaskAttempt attempt, List<Placement> placements) {
        TaskAttempt rest = attempt;
        for (Placement placement : placements) {
            Optional<Move> move = generators.moves(rest.position(), FREE).stream()
                    .filter(candidate -> candidate.covers(placement))
                    .findFirst();
            if (move.isEmpty() || !rest.verdict().equals(Verdict.OPEN)) {
                break;
            }
            rest = rest.play(move.get());
        }
        return movesBetween(attempt, rest);
    }

    /** Looks one move further at a time, so that the hint is a shortest line. */
    private Optional<List<Move>> searchClears(TaskAttempt attempt) {
        for (int moves = 1; moves <= attempt.piecesLeft().size(); moves++) {
            ClearSearch.Result result = ClearSearch.run(
                    attempt, generators, new ClearSearch.Limits(moves, MAX_SOLUTIONS, MAX_BITBOARD_POSITIONS));
            if (!result.solutions().isEmpty()) {
                return Optional.of(NaturalMoves.best(attempt.position(), result.solutions(), generators)
                        .moves());
            }
            if (!result.isComplete()) {
                return searchNaturalFirst(attempt);
            }
        }
        return Optional.empty();
    }

    /** This needs nothing but verdicts, so it works for any objective. */
    private Optional<List<Move>> searchNaturalFirst(TaskAttempt attempt) {
        for (int width : WIDTHS) {
            Optional<TaskAttempt> solved = solved(attempt, width);
            if (solved.isPresent()) {
                return movesBetween(attempt, solved.get());
            }
        }
        return Optional.empty();
    }

    private Optional<TaskAttempt> solved(TaskAttempt attempt, int width) {
        List<TaskAttempt> open = new ArrayList<>();
        for (Move move : NaturalMoves.in(attempt.position(), generators)) {
            positions++;
            TaskAttempt next = attempt.play(move);
            Verdict verdict = next.verdict();
            if (verdict.equals(Verdict.SOLVED)) {
                return Optional.of(next);
            }
            if (verdict.equals(Verdict.OPEN) && open.size() < width) {
                open.add(next);
            }
        }
        Optional<TaskAttempt> solved = Optional.empty();
        for (int index = 0; index < open.size() && solved.isEmpty() && positions < MAX_POSITIONS; index++) {
            solved = solved(open.get(index), width);
        }
        return solved;
    }

    /** Returns the moves that a later attempt has in addition, if it is solved. */
    private static Optional<List<Move>> movesBetween(TaskAttempt earlier, TaskAttempt later) {
        return Optional.of(later)
                .filter(end -> end.verdict().equals(Verdict.SOLVED))
                .map(end -> end.moves().stream()
                        .skip(earlier.moves().size())
                        .map(TaskAttempt.Played::move)
                        .toList());
    }
}
