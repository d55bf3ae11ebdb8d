package org.fangkuai.bot.search;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.fangkuai.bot.eval.Evaluator;
import org.fangkuai.bot.eval.SearchState;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.movegen.MoveGenerator;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SeededRandom;

/**
 * A best-first search. Each step walks down from the root, usually by the best move and sometimes by a worse one,
 * expands the position that it ends in, and propagates the new value back up. Beyond the previews it averages over the
 * pieces that can come. It knows nothing about the weights, and its randomness is seeded, so the same number of steps
 * always gives the same answer.
 */
public final class BestFirstSearch {
    private static final int MOVES_KEPT = 12;
    private static final int MAX_DEPTH = 40;

    /** The tree is cleared once it holds about this many moves' worth of search. */
    private static final int MOVES_REMEMBERED = 24;

    private final MoveGenerators generators;

    private final Evaluator evaluator;
    private final int exploration;
    private final float discount;
    private final int everyPiece;
    private final boolean drawsFromABag;
    private final SearchTree tree = new SearchTree();
    private final SeededRandom random = new SeededRandom(0);
    private final SearchState start = new SearchState();
    private final SearchState walker = new SearchState();
    private final SearchState trial = new SearchState();
    private final int[] found = new int[MoveGenerator.MAX_MOVES];
    private final int[] pathNodes = new int[MAX_DEPTH];
    private final int[] pathEdges = new int[MAX_DEPTH];
    private final Map<Integer, Move> rootMoves = new HashMap<>();
    private MovementLimit movement = new MovementLimit.Free();
    private int[] queue = {};
    private int upcoming;
    private int root;
    private long steps;

    /** Roughly how many search steps recent moves were given. */
    private long recentSteps;

    /** A move, and the value that the search expects from it. */
    public record Rated(Move move, double value) {}

    public BestFirstSearch(RuleSet rules, KickStyle style, Evaluator.Factory evaluation) {
        this(new MoveGenerators(rules, style), evaluation);
    }

    BestFirstSearch(MoveGenerators generators, Evaluator.Factory evaluation) {
        this.generators = generators;
        RuleSet rules = generators.rules();

        evaluator = evaluation.create(generators);
        evaluator.setMovement(movement);
        exploration = evaluator.exploration();
        discount = evaluator.discount();
        everyPiece = generators.allOf(rules.randomiser().candidates(rules.rotation()));
        drawsFromABag = rules.randomiser().avoidsRepeats();
    }

    /** Returns the moves of the current piece and of the piece that a hold brings in, both starting from the spawn. */
    public List<Move> movesIn(VisibleState visible) {
        return generators.moves(visible.position(), visible.movement());
    }

    /**
     * Starts searching a position by evaluating the given moves, which counts as the first step. Earlier results for
     * the positions after these moves are reused.
     */
    public void consider(VisibleState visible, List<Move> moves) {
        switchQueue(start.begin(visible, generators), visible.movement());
        upcoming = generators.allOf(visible.position().upcoming());
        root = tree.begin(queue[0]);
        rootMoves.clear();
        for (Move move : moves) {
            int code = generators.code(move, visible.position());
            if (rootMoves.putIfAbsent(code, move) == null) {
                offer(start, code, queue[0], moves.size(), true);
            }
        }
        steps = 1;
    }

    /** Takes up to {@code more} further steps, and returns whether searching on could change anything. */
    public boolean think(long more) {
        for (long until = steps + more; steps < until; ) {
            if (tree.edgeCount[root] < 2 || !tree.makeRoom()) {
                return false;
            }
            step();
        }
        return true;
    }

    /** The steps taken in this position. */
    public long steps() {
        return steps;
    }

    /**
     * Returns the moves, best first. After the first few steps, moves that were searched deeper and do not lose come
     * before the others.
     */
    public List<Rated> ranking() {
        return IntStream.range(tree.firstEdge[root], tree.firstEdge[root] + tree.edgeCount[root])
                .boxed()
                .sorted(Comparator.comparing(edge -> steps <= MOVES_KEPT
                                || (tree.child[edge] != SearchTree.NONE && tree.value[edge] > SearchTree.LOST / 2)
                        ? 0
                        : 1))
                .map(edge -> new Rated(requireNonNull(rootMoves.get(tree.move[edge])), tree.value[edge]))
                .toList();
    }

    public MoveGenerators generators() {
        return generators;
    }

    /** Gives each searched position up to the end of the known queue, with the value that the search found for it. A network learns from these. */
    void forEachSearched(ObjDoubleConsumer<SearchState> action) {
        forEachSearched(root, start, action);
    }

    private void forEachSearched(int node, SearchState at, ObjDoubleConsumer<SearchState> action) {
        action.accept(at, tree.valueOf(node));
        for (int index = 0; index < tree.edgeCount[node] && tree.nextPiece[node] != MoveGenerators.NONE; index++) {
            int edge = tree.firstEdge[node] + index;
            if (tree.child[edge] != SearchTree.NONE) {
                SearchState after = new SearchState();
                after.copy(at);
                play(after, tree.move[edge], tree.nextPiece[node]);
                forEachSearched(tree.child[edge], after, action);
            }
        }
    }

    /** Switches to a new queue. Earlier results stay valid if the new queue continues the old one. */
    private void switchQueue(int[] next, MovementLimit nextMovement) {
        recentSteps = Math.max(steps, recentSteps * 3 / 4);
        int shift = 0;
        while (shift < queue.length
                && (queue.length - shift > next.length
                        || !Arrays.equals(queue, shift, queue.length, next, 0, queue.length - shift))) {
            shift++;
        }
        if (!nextMovement.equals(movement)
                || tree.holdsMoreThan(
                        (int) Math.min(Integer.MAX_VALUE, Math.max(500, MOVES_REMEMBERED * recentSteps)))) {
            tree.clear();
            movement = nextMovement;
            evaluator.setMovement(movement);
        }
        tree.makeRoom();
        start.skip(shift);
        queue = next;
    }

    private void step() {
        long before = steps;
        walker.copy(start);
        int bag = upcoming;
        int node = root;
        int depth = 0;
        while (steps == before && depth < MAX_DEPTH && tree.edgeCount[node] > 0) {
            boolean chance = tree.nextPiece[node] == MoveGenerators.NONE;
            int edge = tree.firstEdge[node]
                    + (chance ? random.nextInt(tree.edgeCount[node]) : rank() % tree.edgeCount[node]);
            pathNodes[depth] = node;
            pathEdges[depth++] = edge;
            if (!chance) {
                bag = known(walker) == MoveGenerators.NONE ? without(bag, tree.nextPiece[node]) : bag;
                play(walker, tree.move[edge], tree.nextPiece[node]);
                int next = known(walker);
                if (next == MoveGenerators.NONE && bag == 0) {
                    // No more pieces can come, so this move keeps its current value.
                    depth--;
                    break;
                }
                expand(edge, next, bag);
            }
            node = tree.child[edge];
        }
        steps = Math.max(steps, before + 1);
        while (depth-- > 0) {
            boolean chance = tree.nextPiece[pathNodes[depth]] == MoveGenerators.NONE;
            tree.refresh(pathNodes[depth], pathEdges[depth], chance ? 1 : discount);
        }
    }

    /** Gives an edge its child, unless it already has one for the same next piece. */
    private void expand(int edge, int next, int bag) {
        if (tree.child[edge] == SearchTree.NONE || tree.nextPiece[tree.child[edge]] != next) {
            tree.child[edge] = next == MoveGenerators.NONE ? chance(bag) : choice(next);
        }
    }

    private void play(SearchState state, int move, int next) {
        state.play(generators, move, next);
        evaluator.afterMove(state);
    }

    private int rank() {
        int rank = 0;
        while (random.nextInt(100) < exploration) {
            rank++;
        }
        return rank;
    }

    private int known(SearchState at) {
        int index = at.taken() - start.taken();
        return index < queue.length ? queue[index] : MoveGenerators.NONE;
    }

    private int without(int bag, int piece) {
        int left = bag & ~(1 << piece);
        return drawsFromABag && left != 0 ? left : everyPiece;
    }

    private int chance(int bag) {
        long key = walker.key(MoveGenerators.NONE);
        int node = tree.find(key);
        if (node == SearchTree.NONE) {
            for (int left = bag; left != 0; left &= left - 1) {
                choice(Integer.numberOfTrailingZeros(left));
            }
            node = tree.begin(MoveGenerators.NONE);
            tree.register(node, key);
            for (int left = bag; left != 0; left &= left - 1) {
                int outcome = choice(Integer.numberOfTrailingZeros(left));
                tree.offer(Integer.SIZE, 0, 0, tree.valueOf(outcome), outcome);
            }
        }
        return node;
    }

    private int choice(int next) {
        long key = walker.key(next);
        int node = tree.find(key);
        if (node == SearchTree.NONE) {
            node = tree.begin(next);
            tree.register(node, key);
            steps++;
            if (generators.canSpawn(next, walker.columns())) {
                offerAll(next, next);
                if (walker.held() != MoveGenerators.NONE && walker.held() != next) {
                    offerAll(walker.held(), next);
                }
            }
        }
        return node;
    }

    private void offerAll(int kind, int next) {

        for (int index = generators.list(kind, walker.columns(), movement, found) - 1; index >= 0; index--) {
            offer(walker, found[index], next, MOVES_KEPT, false);
        }
    }

    /**
     * Evaluates a move and offers it to the newest node. At the root, it also reuses earlier results and checks that
     * the next piece has room to spawn.
     */
    private void offer(SearchState from, int move, int next, int max, boolean atRoot) {
        trial.copy(from);
        play(trial, move, next);
        boolean fails = evaluator.isLost(trial);
        if (fails && !atRoot) {
            return;
        }
        float reward = evaluator.reward(trial, move);
        boolean lost = fails || generators.locksOut(move);
        int child = SearchTree.NONE;
        if (atRoot) {
            int following = known(trial);
            lost |= following != MoveGenerators.NONE && !generators.canSpawn(following, trial.columns());
            child = tree.find(trial.key(following));
        }
        // When every line fails in the end, failing at once must still be the worst of them.
        reward += fails ? 2 * SearchTree.LOST : lost ? SearchTree.LOST : 0;
        tree.offer(
                max,
                move,
                reward,
                reward + discount * (child == SearchTree.NONE ? evaluator.value(trial) : tree.valueOf(child)),
                child);
    }
}
