package org.fangkuai.coach;

import static org.fangkuai.coach.PlacementAnalysis.depth;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.mode.Strategy;
import org.fangkuai.position.Position;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.Message;

/** Finds the faults that lie in what a move does to the stack. */
final class StackFaults {
    private static final int TOWER_ROWS = 3;
    /** Nobody calls a stack of this height too high. */
    private static final int LOW_STACK = 5;

    /** A smaller difference in the sum of the surface's steps is not worth naming. */
    private static final int CLEARLY_ROUGHER = 4;

    private final MovePair pair;
    private final Position position;
    private final PlacementAnalysis played;
    private final PlacementAnalysis better;

    StackFaults(MovePair pair) {
        this.pair = pair;
        position = pair.position();
        played = pair.played();
        better = pair.better();
    }

    boolean topsOut() {
        return topsOut(played) && !topsOut(better);
    }

    Optional<Reason> unevenness() {
        return Reason.when(
                played.unevenness() >= better.unevenness() + CLEARLY_ROUGHER,
                Fault.UNEVEN,
                Message.of("fault.steps", played.unevenness(), better.unevenness()));
    }

    Optional<Reason> blockedWell() {
        return played.wellBefore().stream()
                .filter(x -> pair.goal() != Strategy.DIG && played.staysIn(x) && !better.staysIn(x))
                .mapToObj(x ->
                        played.covered().stream().filter(cell -> cell.x() == x).toList())
                .filter(cells -> cells.size() > 1)
                .map(cells -> new Reason(Fault.BLOCKS_WELL, MoveText.columns(cells), cells))
                .findFirst();
    }

    Optional<Reason> more(Fault fault, Function<PlacementAnalysis, List<Cell>> cellsOf) {
        return Optional.of(cellsOf.apply(played))
                .filter(cells -> cells.size() > cellsOf.apply(better).size())
                .map(cells -> Reason.about(fault, cells));
    }

    /**
     * Checks whether the next piece is visible, has no clean place after the move, and cannot be swapped by a hold for
     * one that has.
     */
    Optional<Reason> pieceWithoutPlace() {
        Position then = position.play(played.move());
        boolean holdHelps =
                then.alternative().map(Shape::piece).filter(played::hasPlaceFor).isPresent();
        return then.queue().stream()
                .findFirst()
                .map(Shape::piece)
                .filter(next -> !played.hasPlaceFor(next) && !holdHelps && better.hasPlaceFor(next))
                .map(next -> Reason.of(Fault.NO_PLACE, next.name()));
    }

    /** Checks for a deep gap that the move makes or deepens, and that is not the one well which quads need. */
    Optional<Reason> deeperWell() {
        int lowest = IntStream.range(0, Board.WIDTH)
                .map(played.after()::heightOf)
                .min()
                .orElseThrow();
        long lowestColumns = IntStream.range(0, Board.WIDTH)
                .filter(x -> played.after().heightOf(x) == lowest)
                .count();
        return played.deepWells().stream()
                .filter(x -> !pair.wantsQuads() || played.after().heightOf(x) > lowest || lowestColumns > 1)
                .filter(x -> depth(played.after(), x) > Math.max(depth(position.board(), x), depth(better.after(), x)))
                .map(x -> new Reason(
                        Fault.SHAFT,
                        Message.of("fault.gap", depth(played.after(), x), MoveText.columns(List.of(new Cell(x, 0)))),
                        IntStream.range(0, depth(played.after(), x))
                                .mapToObj(y -> new Cell(x, played.filled().heightOf(x) + y))
                                .toList()))
                .findFirst();
    }

    Optional<Reason> tower() {
        return IntStream.range(1, Board.WIDTH - 1)
                .filter(x -> played.staysIn(x) && rise(played.after(), x) >= TOWER_ROWS)
                .filter(x -> rise(played.after(), x) > rise(better.after(), x))
                .mapToObj(x -> Reason.of(
                        Fault.TOWER,
                        Message.of("fault.spike", rise(played.after(), x), MoveText.columns(List.of(new Cell(x, 0))))))
                .findFirst();
    }

    /**
     * Checks whether the stack ends up too high: by two rows in the lower half of the board, or by one in the upper
     * half.
     */
    Optional<Reason> height() {
        int height = played.after().height();
        int margin = height > position.rules().bounds().visibleRows() / 2 ? 1 : 2;
        return height >= better.after().height() + margin
                        && height > Math.max(position.board().height(), LOW_STACK)
                ? Optional.of(Reason.of(Fault.TOO_HIGH, height))
                : Optional.empty();
    }

    private boolean topsOut(PlacementAnalysis move) {
        RuleSet rules = position.rules();
        Placement place = move.move().placement();
        List<Shape> known = position.play(move.move()).queue();
        List<Shape> next = known.isEmpty() ? position.upcoming() : known.subList(0, 1);
        return place.bottom() >= rules.bounds().visibleRows()
                || (!next.isEmpty()
                        && next.stream()
                                .noneMatch(shape -> rules.bounds()
                                        .fits(
                                                move.after(),
                                                shape.at(
                                                        rules.spawn().x(),
                                                        rules.spawn().y()))));
    }

    /** Returns how far a column stands above the higher of its neighbours. */
    private static int rise(Board board, int x) {
        return board.heightOf(x) - Math.max(board.heightOf(x - 1), board.heightOf(x + 1));
    }
}
