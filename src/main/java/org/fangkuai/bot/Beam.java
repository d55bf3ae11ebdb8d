package org.fangkuai.bot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * A beam search through the pieces that can be seen. Unlike {@link Search} it follows every move equally far and keeps nothing
 * from one position to the next, so two of its values can be compared, and are the same whenever they are asked for.
 */
public final class Beam {
    private static final int WIDTH = 32;

    /** So many of the best positions at the end of the queue are tried with each piece that can come. */
    private static final int TRIED_BEYOND = 4;

    /** For each piece that could have been placed before a loss. */
    private static final float LOSS = -10_000;

    /**
     * A move, the best that was found to follow it, and what the whole is worth.
     *
     * @param finishes whether it ends a race
     */
    public record Line(List<Move> moves, double value, boolean finishes) {
        public Move first() {
            return moves.get(0);
        }
    }

    /** A position, with the move that led to it and the first move of its line. */
    private record Node(
            Situation at,
            float reward,
            float value,
            int move,
            boolean hold,
            @Nullable Node before,
            Move first) {}

    private final Kinds kinds;
    private final Rewards rewards;
    private final Evaluator evaluator;
    private final float firstImpression;
    private final boolean races;
    private final Situation start = new Situation();
    private final Situation trial = new Situation();
    private final int[] found = new int[MoveGenerator.MOST_MOVES];
    private Mobility mobility = new Mobility.Free();
    private int[] queue = {};

    public Beam(RuleSet rules, KickStyle style, Weights weights) {
        kinds = new Kinds(rules, style);
        rewards = new Rewards(kinds, weights);
        evaluator = new Evaluator(kinds, weights);
        firstImpression = weights.of(Feature.FIRST_IMPRESSION);
        races = weights.of(Feature.FINISH) != 0;
    }

    /** The moves by how long their lines stay in one shared beam, the most promising first. */
    public List<Move> shortlist(Outlook outlook, List<Move> moves) {
        List<List<Node>> layers = layers(outlook, moves);
        Collections.reverse(layers);
        return layers.stream().flatMap(List::stream).map(Node::first).distinct().toList();
    }

    /** Follows one move with a beam of its own. It need not be one that the move generator knows. */
    public Line follow(Outlook outlook, Move move) {
        List<List<Node>> layers = layers(outlook, List.of(move));
        List<Node> last = layers.get(layers.size() - 1);
        Node best = last.get(0);
        double value = Double.NEGATIVE_INFINITY;
        for (Node node : last.subList(0, Math.min(TRIED_BEYOND, last.size()))) {
            double expected = isFinished(node.at)
                    ? node.value
                    : layers.size() < queue.length
                            ? LOSS * (queue.length - layers.size() + 1)
                            : outlook.upcoming().stream()
                                    .mapToDouble(shape -> bestWith(node, kinds.of(shape)))
                                    .average()
                                    .orElseThrow();
            best = expected > value ? node : best;
            value = Math.max(value, expected);
        }
        return new Line(movesTo(best), value, isFinished(best.at));
    }

    /** Each is sorted, best first. They end early if every line is lost. */
    private List<List<Node>> layers(Outlook outlook, List<Move> moves) {
        queue = start.begin(outlook, kinds);
        mobility = outlook.mobility();
        evaluator.setMobility(mobility);
        List<List<Node>> layers = new ArrayList<>();
        List<Node> layer = moves.stream()
                .map(move -> root(outlook, move))
                .sorted(Comparator.comparing(Node::value).reversed())
                .toList();
        while (!layer.isEmpty()) {
            layers.add(layer);
            layer = layers.size() < queue.length ? expand(layer, queue[layers.size()], WIDTH) : List.of();
        }
        return layers;
    }

    private Node root(Outlook outlook, Move move) {
        Situation at = new Situation();
        at.copy(start);
        int code = kinds.code(move, outlook);
        float reward = rewards.play(at, code, queue[0]);
        float worth = worth(at);
        reward += firstImpression * worth + (kinds.locksOut(code) ? LOSS * (queue.length + 2) : 0);
        return new Node(at, reward, reward + worth, code, move.hold(), null, move);
    }

    private double bestWith(Node node, int next) {
        List<Node> best = expand(List.of(node), next, 1);
        return best.isEmpty() ? node.value + LOSS : best.get(0).value;
    }

    private List<Node> expand(List<Node> layer, int next, int width) {
        List<Node> kept = new ArrayList<>();
        for (Node node : layer) {
            int reserve = node.at.reserve;
            if (isFinished(node.at)) {
                keep(node, kept, width);
            } else if (kinds.generator(next).canSpawn(node.at.columns)) {
                tryAll(node, next, next, kept, width);
                if (reserve != Kinds.NONE && reserve != next) {
                    tryAll(node, reserve, next, kept, width);
                }
            }
        }
        return kept;
    }

    private void tryAll(Node from, int kind, int next, List<Node> kept, int width) {
        MoveGenerator generator = kinds.generator(kind);
        generator.explore(from.at.columns, mobility);
        for (int index = generator.list(from.at.columns, found) - 1; index >= 0; index--) {
            trial.copy(from.at);
            float reward = from.reward + rewards.play(trial, found[index], next);
            float value = reward + worth(trial);
            if ((kept.size() < width || value > kept.get(width - 1).value) && !kinds.locksOut(found[index])) {
                Situation at = new Situation();
                at.copy(trial);
                keep(new Node(at, reward, value, found[index], kind != next, from, from.first), kept, width);
            }
        }
    }

    /** Of two ways to one position, only the better stays. */
    private static void keep(Node node, List<Node> kept, int width) {
        int rank = 0;
        for (; rank < kept.size() && kept.get(rank).value >= node.value; rank++) {
            if (kept.get(rank).at.isLike(node.at)) {
                return;
            }
        }
        kept.removeIf(worse -> worse.at.isLike(node.at));
        kept.add(rank, node);
        if (kept.size() > width) {
            kept.remove(width);
        }
    }

    private float worth(Situation at) {
        return isFinished(at) ? 0 : evaluator.evaluate(at);
    }

    private boolean isFinished(Situation at) {
        return races && start.rowsLeft > 0 && at.rowsLeft <= 0;
    }

    private List<Move> movesTo(Node last) {
        Deque<Move> moves = new ArrayDeque<>();
        for (Node node = last; node != null; node = node.before) {
            moves.push(node.before == null ? node.first : kinds.move(node.move, node.hold));
        }
        return List.copyOf(moves);
    }
}
