package org.fangkuai.movegen;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.Bounds;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.LastMove;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;

/** A simple breadth-first search that uses the rule objects directly. The fast move generator is checked against it. */
public final class ReferenceMoveGenerator {
    private ReferenceMoveGenerator() {}

    /** The cells of each resting place, with the best spin that it can be reached by. */
    static Map<List<Cell>, Spin> placements(
            RuleSet rules, KickStyle kicks, Board board, Shape shape, boolean grounded, boolean halfTurns) {
        Bounds bounds = rules.bounds();
        Placement spawn = shape.at(rules.spawn().x(), rules.spawn().y());
        Map<List<Cell>, Spin> found = new HashMap<>();
        Set<Placement> seen = new HashSet<>();
        Deque<Placement> open = new ArrayDeque<>();
        BiConsumer<Placement, LastMove> reach = (place, how) -> {
            Placement at = grounded ? bounds.landing(board, place) : place;
            if (!bounds.fits(board, at.moved(0, -1))) {
                LastMove last = at.equals(place) ? how : LastMove.NO_ROTATION;
                Spin spin = last == LastMove.NO_ROTATION
                        ? Spin.NONE
                        : rules.scoring().spin(board, at, last);
                found.merge(at.cells(), spin, BinaryOperator.maxBy(Comparator.naturalOrder()));
            }
            if (seen.add(at)) {
                open.add(at);
            }
        };
        if (bounds.fits(board, spawn)) {
            reach.accept(
                    rules.spawn().stepsDown() && bounds.fits(board, spawn.moved(0, -1)) ? spawn.moved(0, -1) : spawn,
                    LastMove.NO_ROTATION);
        }
        while (!open.isEmpty()) {
            Placement from = open.remove();
            Stream.of(from.moved(-1, 0), from.moved(1, 0), from.moved(0, -1))
                    .filter(to -> bounds.fits(board, to))
                    .forEach(to -> reach.accept(to, LastMove.NO_ROTATION));
            for (int turns : halfTurns ? new int[] {1, 3, 2} : new int[] {1, 3}) {
                List<Placement> attempts = rules.rotation().attempts(from, turns, kicks);
                attempts.stream()
                        .filter(to -> bounds.fits(board, to))
                        .findFirst()
                        .ifPresent(
                                to -> reach.accept(to, rules.rotation().kicks().lastMove(turns, attempts.indexOf(to))));
            }
        }
        return found;
    }

    public static long perft(Board board, List<Piece> queue) {
        Set<List<Cell>> places = placements(
                        Perft.RULES,
                        KickStyle.SRS,
                        board,
                        Perft.RULES.rotation().spawnShape(queue.get(0)),
                        false,
                        false)
                .keySet();
        return queue.size() == 1
                ? places.size()
                : places.stream()
                        .mapToLong(cells -> perft(
                                board.with(cells, Block.GARBAGE).withoutFullRows(), queue.subList(1, queue.size())))
                        .sum();
    }
}
