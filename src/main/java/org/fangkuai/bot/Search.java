package org.fangkuai.bot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.Bag;
import org.fangkuai.rules.Dice;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;

/**
 * A best-first search. Each step walks down from the root, mostly by the best move and now and then by a lesser one,
 * expands the position that it ends in, and carries the new value back up. Beyond the previews it averages over the
 * pieces that can come. It knows nothing of the weights, and its chances are seeded, so a number of steps always gives
 * the same answer.
 */
public final class Search {
    private static final int MOVES_KEPT = 12;
    private static final int DEEPEST = 40;

    /** The work of about this many moves is kept before the tree is emptied. */
    private static final int MOVES_REMEMBERED = 24;

    private final Kinds kinds;
    private final Rewards rewards;
    private final Evaluator evaluator;
    private final int exploration;
    private final int everyPiece;
    private final boolean drawsFromABag;
    private final Tree tree = new Tree();
    private final Dice dice = new Dice(0);
    private final Situation start = new Situation();
    private final Situation walker = new Situation();
    private final Situation trial = new Situation();
    private final int[] found = new int[MoveGenerator.MOST_MOVES];
    private final int[] pathNodes = new int[DEEPEST];
    private final int[] pathEdges = new int[DEEPEST];
    private final Map<Integer, Move> rootMoves = new HashMap<>();
    private Mobility mobility = new Mobility.Free();
    private int[] queue = {};
    private int upcoming;
    private int root;
    private long steps;

    /** About how many a move has lately been given. */
    private long usualSteps;

    /** A move, and what the search expects of it. */
    public record Rated(Move move, double value) {}

    public Search(RuleSet rules, KickStyle style, Weights weights) {
        kinds = new Kinds(rules, style);
        rewards = new Rewards(kinds, weights);
        evaluator = new Evaluator(kinds, weights);
        evaluator.setMobility(mobility);
        exploration = Math.min(90, Math.round(weights.of(Feature.EXPLORATION)));
        everyPiece = kinds.allOf(rules.randomiser().candidates(rules.rotation()));
        drawsFromABag = rules.randomiser() instanceof Bag;
    }

    /** The moves from the spawn of the falling piece, and of the one that a hold brings. */
    public List<Move> movesIn(Outlook outlook) {
        Shape falling = outlook.queue().get(0);
        List<Move> moves = new ArrayList<>(kinds.moves(outlook.well(), falling, null, outlook.mobility(), false));
        outlook.alternative()
                .filter(other -> !other.equals(falling))
                .ifPresent(other -> moves.addAll(kinds.moves(outlook.well(), other, null, outlook.mobility(), true)));
        return moves;
    }

    /** Turns to a position and weighs some moves in it, which is the first step. What is known of their sequels is kept. */
    public void consider(Outlook outlook, List<Move> moves) {
        follow(start.begin(outlook, kinds), outlook.mobility());
        upcoming = kinds.allOf(outlook.upcoming());
        root = tree.begin(queue[0]);
        rootMoves.clear();
        for (Move move : moves) {
            int code = kinds.code(move, outlook);
            if (rootMoves.putIfAbsent(code, move) == null) {
                offer(start, code, queue[0], moves.size(), true);
            }
        }
        steps = 1;
    }

    /** Takes up to so many further steps, and tells whether more could change anything. */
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

    /** Best first. A move that was looked into comes before one whose first impression has not been tested. */
    public List<Rated> ranking() {
        return IntStream.range(tree.firstEdge[root], tree.firstEdge[root] + tree.edgeCount[root])
                .boxed()
                .sorted(Comparator.comparing(edge ->
                        steps <= MOVES_KEPT || (tree.child[edge] != Tree.NONE && tree.value[edge] > Tree.LOST / 2)
                                ? 0
                                : 1))
                .map(edge -> new Rated(requireNonNull(rootMoves.get(tree.move[edge])), tree.value[edge]))
                .toList();
    }

    Kinds kinds() {
        return kinds;
    }

    /** Old work holds if the new queue goes on from the old one. */
    private void follow(int[] next, Mobility nextMobility) {
        usualSteps = Math.max(steps, usualSteps * 3 / 4);
        int shift = 0;
        while (shift < queue.length
                && (queue.length - shift > next.length
                        || !Arrays.equals(queue, shift, queue.length, next, 0, queue.length - shift))) {
            shift++;
        }
        if (!nextMobility.equals(mobility)
                || tree.holdsMoreThan(
                        (int) Math.min(Integer.MAX_VALUE, Math.max(500, MOVES_REMEMBERED * usualSteps)))) {
            tree.clear();
            mobility = nextMobility;
            evaluator.setMobility(mobility);
        }
        tree.makeRoom();
        start.taken += shift;
        queue = next;
    }

    private void step() {
        long before = steps;
        walker.copy(start);
        int bag = upcoming;
        int node = root;
        int depth = 0;
        while (steps == before && depth < DEEPEST && tree.edgeCount[node] > 0) {
            boolean chance = tree.nextPiece[node] == Kinds.NONE;
            int edge =
                    tree.firstEdge[node] + (chance ? dice.roll(tree.edgeCount[node]) : rank() % tree.edgeCount[node]);
            pathNodes[depth] = node;
            pathEdges[depth++] = edge;
            if (!chance) {
                bag = known(walker) == Kinds.NONE ? without(bag, tree.nextPiece[node]) : bag;
                rewards.play(walker, tree.move[edge], tree.nextPiece[node]);
                int next = known(walker);
                if (tree.child[edge] == Tree.NONE || tree.nextPiece[tree.child[edge]] != next) {
                    tree.child[edge] = next == Kinds.NONE ? chance(bag) : choice(next);
                }
            }
            node = tree.child[edge];
        }
        steps = Math.max(steps, before + 1);
        while (depth-- > 0) {
            tree.refresh(pathNodes[depth], pathEdges[depth]);
        }
    }

    private int rank() {
        int rank = 0;
        while (dice.roll(100) < exploration) {
            rank++;
        }
        return rank;
    }

    private int known(Situation at) {
        int index = at.taken - start.taken;
        return index < queue.length ? queue[index] : Kinds.NONE;
    }

    private int without(int bag, int piece) {
        int left = bag & ~(1 << piece);
        return drawsFromABag && left != 0 ? left : everyPiece;
    }

    private int chance(int bag) {
        long key = walker.key(Kinds.NONE);
        int node = tree.find(key);
        if (node == Tree.NONE) {
            for (int left = bag; left != 0; left &= left - 1) {
                choice(Integer.numberOfTrailingZeros(left));
            }
            node = tree.begin(Kinds.NONE);
            tree.name(node, key);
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
        if (node == Tree.NONE) {
            node = tree.begin(next);
            tree.name(node, key);
            steps++;
            if (kinds.generator(next).canSpawn(walker.columns)) {
                offerAll(next, next);
                if (walker.reserve != Kinds.NONE && walker.reserve != next) {
                    offerAll(walker.reserve, next);
                }
            }
        }
        return node;
    }

    private void offerAll(int kind, int next) {
        MoveGenerator generator = kinds.generator(kind);
        generator.explore(walker.columns, mobility);
        for (int index = generator.list(walker.columns, found) - 1; index >= 0; index--) {
            offer(walker, found[index], next, MOVES_KEPT, false);
        }
    }

    /** At the root it looks for earlier work, and sees whether the next piece will have room. */
    private void offer(Situation from, int move, int next, int most, boolean atRoot) {
        trial.copy(from);
        float reward = rewards.play(trial, move, next);
        boolean lost = kinds.locksOut(move);
        int child = Tree.NONE;
        if (atRoot) {
            int following = known(trial);
            lost |= following != Kinds.NONE && !kinds.generator(following).canSpawn(trial.columns);
            child = tree.find(trial.key(following));
        }
        reward += lost ? Tree.LOST : 0;
        tree.offer(
                most,
                move,
                reward,
                reward + (child == Tree.NONE ? evaluator.evaluate(trial) : tree.valueOf(child)),
                child);
    }
}
