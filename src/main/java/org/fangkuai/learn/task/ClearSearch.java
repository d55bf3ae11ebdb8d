package org.fangkuai.learn.task;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fangkuai.board.Board;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.MoveCode;
import org.fangkuai.movegen.MoveGenerator;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.movegen.PieceTables;
import org.fangkuai.position.Move;

/** Tries every line of moves for a {@link ClearObjective}, on bitboards. It belongs to one thread. */
public final class ClearSearch {
    private static final MovementLimit FREE = new MovementLimit.Free();

    /** A search stops when it has found {@code solutions} lines or has tried {@code positions} moves. */
    public record Limits(int moves, int solutions, long positions) {}

    /**
     * The solutions that a search found.
     *
     * @param isComplete whether every line was tried; if not, the figures cover only the solutions that were found
     * @param chance how likely a player is to succeed who picks each move at random from all that can be reached
     * @param dropChance the same for a player who only drops pieces straight down
     * @param positions how many moves were tried
     */
    public record Result(
            List<List<Move>> solutions, boolean isComplete, double chance, double dropChance, long positions) {}

    /** One of the two pieces that can be played, and what playing it leaves. */
    private static final class Choice {
        final int kind;
        final boolean hold;
        final int[] kindsLeft;
        final boolean holding;

        Choice(int kind, boolean hold, int[] kindsLeft, boolean holding) {
            this.kind = kind;
            this.hold = hold;
            this.kindsLeft = kindsLeft;
            this.holding = holding;
        }
    }

    private record Child(SearchNode node, int code, boolean hold) {}

    private final MoveGenerators generators;
    private final SearchGoal goal;
    private final Limits limits;
    private final int[] codes = new int[MoveGenerator.MAX_MOVES];
    private final long[] scratch = new long[Board.WIDTH];
    private final Set<Long> deadEnds = new HashSet<>();
    private final List<Child> line = new ArrayList<>();
    private final List<List<Move>> solutions = new ArrayList<>();
    private long positions;
    private double chance;
    private double dropChance;

    private ClearSearch(Task task, MoveGenerators generators, Limits limits) {
        this.generators = generators;
        this.limits = limits;
        goal = SearchGoal.of(task, generators);
    }

    /** Finds the lines that finish an open attempt. The generators must be those of the task's rules. */
    public static Result run(TaskAttempt attempt, MoveGenerators generators, Limits limits) {
        ClearSearch search = new ClearSearch(attempt.task(), generators, limits);
        search.expand(new SearchNode(attempt, generators, limits.moves()), 1, 1);
        return new Result(
                List.copyOf(search.solutions), !search.isStopped(), search.chance, search.dropChance, search.positions);
    }

    private boolean isStopped() {
        return solutions.size() >= limits.solutions() || positions >= limits.positions();
    }

    /** The two chances are those of getting to this node. */
    private void expand(SearchNode node, double anyMove, double dropsOnly) {
        if (node.movesLeft == 1 && !canFinish(node)) {
            return;
        }
        List<Child> children = children(node);
        int drops = 0;
        for (Child child : children) {
            drops += child.node().dropped ? 1 : 0;
        }
        for (int index = 0; index < children.size() && !isStopped(); index++) {
            Child child = children.get(index);
            line.add(child);
            visit(child.node(), anyMove / children.size(), child.node().dropped ? dropsOnly / drops : 0);
            line.remove(line.size() - 1);
        }
    }

    private void visit(SearchNode node, double anyMove, double dropsOnly) {
        positions++;
        if (node.cleared > 0 && goal.isReached().test(node)) {
            solutions.add(line.stream()
                    .map(child -> generators.move(child.code(), child.hold()))
                    .toList());
            chance += anyMove;
            dropChance += dropsOnly;
        } else if (node.movesLeft > 0 && goal.isPossible().test(node) && !deadEnds.contains(node.hash())) {
            int before = solutions.size();
            expand(node, anyMove, dropsOnly);
            if (solutions.size() == before) {
                deadEnds.add(node.hash());
            }
        }
    }

    /** Most of the search is last moves that clear nothing, so these are tried without making a node. */
    private boolean canFinish(SearchNode node) {
        for (Choice choice : choices(node)) {
            PieceTables tables = generators.tables(choice.kind);
            int count = generators.list(choice.kind, node.columns, FREE, codes);
            positions += count;
            for (int index = 0; index < count; index++) {
                int code = codes[index];
                System.arraycopy(node.columns, 0, scratch, 0, Board.WIDTH);
                tables.set(scratch, MoveCode.slot(code), MoveCode.row(code));
                if (Bitboard.fullRows(scratch) != 0
                        && goal.isReached()
                                .test(new SearchNode(node, code, generators, choice.kindsLeft, choice.holding))) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Child> children(SearchNode node) {
        List<Child> children = new ArrayList<>(Long.SIZE);
        for (Choice choice : choices(node)) {
            int count = generators.list(choice.kind, node.columns, FREE, codes);
            for (int index = 0; index < count; index++) {
                int code = codes[index];
                if (!generators.locksOut(code)) {
                    SearchNode next = new SearchNode(node, code, generators, choice.kindsLeft, choice.holding);
                    children.add(new Child(next, code, choice.hold));
                }
            }
        }
        return children;
    }

    /** With hold, either of the first two pieces can be played, and the other one is then the first. */
    private List<Choice> choices(SearchNode node) {
        int[] kinds = node.kinds;
        if (kinds.length == 0) {
            return List.of();
        }
        Choice first = new Choice(kinds[0], node.holding, Arrays.copyOfRange(kinds, 1, kinds.length), node.holding);
        if (kinds.length == 1 || !generators.rules().hasHold()) {
            return List.of(first);
        }
        int[] skipped = first.kindsLeft.clone();
        skipped[0] = kinds[0];
        Choice second = new Choice(kinds[1], !node.holding, skipped, /* holding= */ true);
        List<Choice> both = node.holding ? List.of(second, first) : List.of(first, second);
        return kinds[0] == kinds[1] ? both.subList(0, 1) : both;
    }
}
