package org.fangkuai.bot.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.fangkuai.bot.eval.Evaluator;
import org.fangkuai.bot.eval.SearchState;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.movegen.MoveCode;
import org.fangkuai.movegen.MoveGenerator;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * A beam search over the visible pieces. Unlike {@link BestFirstSearch}, it searches every move to the same depth and
 * keeps nothing between positions. Its values can therefore be compared with each other, and are repeatable.
 */
public final class BeamSearch {
    private static final int WIDTH = 32;

    /**
     * How many of the best positions at the end of the queue are searched one move further, with each possible next
     * piece.
     */
    private static final int TRIED_BEYOND = 4;

    /** The penalty for topping out, counted once for each piece that was left unplaced. */
    private static final float LOSS = -10_000;

    /**
     * A move, followed by the best continuation found, and the value of the whole sequence.
     *
     * @param finishes whether the sequence reaches the goal of a race
     */
    public record Line(List<Move> moves, double value, boolean finishes) {
        public Move first() {
            return moves.get(0);
        }
    }

    /** A position, with the move that led to it and the first move of its sequence. */
    private record Node(
            SearchState at,
            float reward,
            float value,
            int move,
            boolean hold,
            @Nullable Node before,
            Move first) {}

    private final MoveGenerators generators;

    private final Evaluator evaluator;

    private final SearchState start = new SearchState();
    private SearchState spare = new SearchState();
    private final int[] found = new int[MoveGenerator.MAX_MOVES];
    private MovementLimit movement = new MovementLimit.Free();
    private int[] queue = {};

    public BeamSearch(RuleSet rules, KickStyle style, Evaluator.Factory evaluation) {
        generators = new MoveGenerators(rules, style);
        evaluator = evaluation.create(generators);
    }

    /** Searches all the moves in one shared beam, and returns them with the moves that survived longest first. */
    public List<Move> shortlist(VisibleState visible, List<Move> moves) {
        List<List<Node>> layers = layers(visible, moves);
        Collections.reverse(layers);
        return layers.stream().flatMap(List::stream).map(Node::first).distinct().toList();
    }

    /** Returns a move's value without looking at the pieces that follow. */
    public double glance(VisibleState visible, Move move) {
        begin(visible);
        return root(visible, move).value;
    }

    /** Returns the value of the given moves, each on the board that the earlier ones leave. They take pieces from the known queue. */
    public double valueOf(VisibleState visible, List<Move> moves) {
        begin(visible);
        Node node = root(visible, moves.get(0));
        Position position = visible.position().play(moves.get(0));
        for (Move move : moves.subList(1, moves.size())) {
            // The last known piece comes out of the hold, and it does not matter here which piece goes in.
            int next = queue[Math.min(queue.length - 1, node.at.taken() - start.taken())];
            node = child(node, generators.code(move, position), next, shareAfter(node), new SearchState());
            position = position.play(move);
        }
        return node.value;
    }

    /** Searches one move with a beam of its own. The move need not be one that the move generator can find. */
    public Line follow(VisibleState visible, Move move) {
        List<List<Node>> layers = layers(visible, List.of(move));
        List<Node> last = layers.get(layers.size() - 1);
        Node best = last.get(0);
        double value = Double.NEGATIVE_INFINITY;
        for (Node node : last.subList(0, Math.min(TRIED_BEYOND, last.size()))) {
            double expected = evaluator.isWon(node.at)
                    ? node.value
                    : layers.size() < queue.length
                            ? LOSS * (queue.length - layers.size() + 1)
                            : visible.position().upcoming().stream()
                                    .mapToDouble(shape -> bestWith(node, generators.of(shape)))
                                    .average()
                                    .orElse(node.value);
            best = expected > value ? node : best;
            value = Math.max(value, expected);
        }
        return new Line(movesTo(best), value, evaluator.isWon(best.at));
    }

    /** Returns the beam at each depth, sorted best first. The list ends early if every sequence loses. */
    private List<List<Node>> layers(VisibleState visible, List<Move> moves) {
        begin(visible);
        List<List<Node>> layers = new ArrayList<>();
        List<Node> layer = moves.stream()
                .map(move -> root(visible, move))
                .sorted(Comparator.comparing(Node::value).reversed())
                .toList();
        while (!layer.isEmpty()) {
            layers.add(layer);
            layer = layers.size() < queue.length ? expand(layer, queue[layers.size()], WIDTH) : List.of();
        }
        return layers;
    }

    private void begin(VisibleState visible) {
        queue = start.begin(visible, generators);
        movement = visible.movement();
        evaluator.setMovement(movement);
    }

    private Node root(VisibleState visible, Move move) {
        SearchState at = new SearchState();
        at.copy(start);
        int code = generators.code(move, visible.position());
        at.play(generators, code, queue[0]);
        evaluator.afterMove(at);
        float reward = evaluator.reward(at, code);
        float positionValue = evaluator.discount() * positionValue(at);
        reward += loses(at, code) ? LOSS * (queue.length + 2) : 0;
        return new Node(at, reward, reward + positionValue, code, move.hold(), null, move);
    }

    private double bestWith(Node node, int next) {
        List<Node> best = expand(List.of(node), next, 1);
        return best.isEmpty() ? node.value + LOSS : best.get(0).value;
    }

    private List<Node> expand(List<Node> layer, int next, int width) {
        List<Node> kept = new ArrayList<>();
        for (Node node : layer) {
            int held = node.at.held();
            if (evaluator.isWon(node.at)) {
                keep(node, kept, width);
            } else if (generators.canSpawn(next, node.at.columns())) {
                tryAll(node, next, next, kept, width);
                if (held != MoveGenerators.NONE && held != next) {
                    tryAll(node, held, next, kept, width);
                }
            }
        }
        return kept;
    }

    private void tryAll(Node from, int kind, int next, List<Node> kept, int width) {
        float share = shareAfter(from);
        for (int index = generators.list(kind, from.at.columns(), movement, found) - 1; index >= 0; index--) {
            Node node = child(from, found[index], next, share, spare);
            if ((kept.size() < width || node.value > kept.get(width - 1).value) && !loses(spare, found[index])) {
                keep(node, kept, width);
                spare = new SearchState();
            }
        }
    }

    /** Plays a move into the given state. */
    private Node child(Node from, int move, int next, float share, SearchState at) {
        at.copy(from.at);
        at.play(generators, move, next);
        evaluator.afterMove(at);
        float reward = from.reward + share * evaluator.reward(at, move);
        float value = reward + share * evaluator.discount() * positionValue(at);
        return new Node(at, reward, value, move, MoveCode.kind(move) != next, from, from.first);
    }

    /** How much the move after a node counts, given the evaluator's discount. */
    private float shareAfter(Node node) {
        return (float) StrictMath.pow(evaluator.discount(), node.at.taken() - start.taken());
    }

    /** Adds a node to the sorted beam. If two nodes have the same position, only the better one is kept. */
    private static void keep(Node node, List<Node> kept, int width) {
        int rank = 0;
        for (; rank < kept.size() && kept.get(rank).value >= node.value; rank++) {
            if (kept.get(rank).at.sameBoardAndHold(node.at)) {
                return;
            }
        }
        kept.removeIf(worse -> worse.at.sameBoardAndHold(node.at));
        kept.add(rank, node);
        if (kept.size() > width) {
            kept.remove(width);
        }
    }

    private float positionValue(SearchState at) {
        return evaluator.isWon(at) ? 0 : evaluator.value(at);
    }

    private boolean loses(SearchState after, int move) {
        return generators.locksOut(move) || evaluator.isLost(after);
    }

    private List<Move> movesTo(Node last) {
        Deque<Move> moves = new ArrayDeque<>();
        for (Node node = last; node != null; node = node.before) {
            if (node.before != null && node.before.at.hasGuessed()) {
                // These moves depend on where the garbage's gap will be, which nobody knows yet.
                continue;
            }
            moves.push(node.before == null ? node.first : generators.move(node.move, node.hold));
        }
        return List.copyOf(moves);
    }
}
