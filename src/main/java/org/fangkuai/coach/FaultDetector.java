package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.bot.search.BeamSearch;
import org.fangkuai.mode.Strategy;
import org.fangkuai.position.Position;
import org.fangkuai.rules.RuleSet;

/** Finds why a played move is worse than a better one. Each check looks for a fault that only the played move has. */
final class FaultDetector {
    private final Position position;
    private final Strategy strategy;
    private final PlacementAnalysis played;
    private final PlacementAnalysis better;
    private final boolean finishesSooner;

    private FaultDetector(Position position, Strategy strategy, BeamSearch.Line own, BeamSearch.Line best) {
        this.position = position;
        this.strategy = strategy;
        played = PlacementAnalysis.of(position, own.first());
        better = PlacementAnalysis.of(position, best.first());
        finishesSooner = best.finishes()
                && (!own.finishes() || best.moves().size() < own.moves().size());
    }

    static Reason between(Position position, Strategy strategy, BeamSearch.Line played, BeamSearch.Line better) {
        return new FaultDetector(position, strategy, played, better).first();
    }

    private Reason first() {
        return Stream.of(Fault.values())
                .flatMap(fault -> find(fault).stream())
                .findFirst()
                .orElseThrow();
    }

    private Optional<Reason> find(Fault fault) {
        Function<Boolean, Optional<Reason>> when =
                found -> Optional.of(Reason.of(fault)).filter(reason -> found);
        return switch (fault) {
            case TOPS_OUT -> when.apply(topsOut(played) && !topsOut(better));
            case MISSES_SPIN -> when.apply(missesSpin());
            case MISSES_QUAD -> when.apply(missesQuad());
            case WASTES_SLOT -> wastedSlot();
            case BLOCKS_WELL -> blockedWell();
            case COVERS -> more(fault, PlacementAnalysis::covered);
            case SEALS -> more(fault, PlacementAnalysis::sealed);
            case BURIES -> more(fault, PlacementAnalysis::buried);
            case NO_PLACE -> pieceWithoutPlace();
            case BURNS -> when.apply(burns());
            case MISSES_LINES -> missedLines();
            case SHAFT -> newDeepWell();
            case TOO_HIGH -> height();
            case FINISHES_LATER -> when.apply(finishesSooner);
            case UNEVEN -> when.apply(played.unevenness() >= better.unevenness() + 2);
            case SEQUEL -> when.apply(true);
            case BREAKS_COMBO, SHORTENS_COMBO, MISSES_PERFECT_CLEAR -> Optional.empty();
        };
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

    private boolean missesSpin() {
        return strategy == Strategy.ATTACK
                && usesPiece(Piece.T)
                && better.spins()
                && better.lines() > 1
                && !played.spins();
    }

    private boolean missesQuad() {
        return (strategy == Strategy.QUADS || strategy == Strategy.ATTACK)
                && usesPiece(Piece.I)
                && better.lines() == 4
                && played.lines() < 4;
    }

    /** Whether the played move uses this piece. If it does not, the piece's clear is only postponed, not missed. */
    private boolean usesPiece(Piece piece) {
        return played.move().placement().piece() == piece;
    }

    private boolean burns() {
        return strategy == Strategy.QUADS && played.lines() % 4 != 0 && better.lines() == 0;
    }

    private Optional<Reason> wastedSlot() {
        boolean lost = strategy == Strategy.ATTACK
                && !played.spins()
                && PlacementAnalysis.slot(played.after()).isEmpty();
        return PlacementAnalysis.slot(position.board())
                .filter(slot -> lost
                        && (better.spins()
                                || PlacementAnalysis.slot(better.after()).isPresent()))
                .map(slot -> new Reason(
                        Fault.WASTES_SLOT,
                        MoveText.columns(slot.cells()),
                        slot.cells().stream()
                                .filter(cell -> played.filled().isFree(cell.x(), cell.y()))
                                .toList()));
    }

    private Optional<Reason> blockedWell() {
        return played.wellBefore().stream()
                .filter(x -> strategy != Strategy.DIG && played.staysIn(x) && !better.staysIn(x))
                .mapToObj(x ->
                        played.covered().stream().filter(cell -> cell.x() == x).toList())
                .filter(cells -> cells.size() > 1)
                .map(cells -> new Reason(Fault.BLOCKS_WELL, MoveText.columns(cells), cells))
                .findFirst();
    }

    private Optional<Reason> more(Fault fault, Function<PlacementAnalysis, List<Cell>> cellsOf) {
        return Optional.of(cellsOf.apply(played))
                .filter(cells -> cells.size() > cellsOf.apply(better).size())
                .map(cells -> Reason.about(fault, cells));
    }

    /**
     * Checks whether the next piece is visible, has no clean place after the move, and cannot be swapped by a hold for
     * one that has.
     */
    private Optional<Reason> pieceWithoutPlace() {
        Position then = position.play(played.move());
        boolean holdHelps =
                then.alternative().map(Shape::piece).filter(played::hasPlaceFor).isPresent();
        return then.queue().stream()
                .findFirst()
                .map(Shape::piece)
                .filter(next -> !played.hasPlaceFor(next) && !holdHelps && better.hasPlaceFor(next))
                .map(next -> Reason.of(Fault.NO_PLACE, next.name()));
    }

    /** Checks for missed lines. In modes played for quads or spins, only a missed perfect clear counts. */
    private Optional<Reason> missedLines() {
        boolean counts = (strategy != Strategy.QUADS && strategy != Strategy.ATTACK)
                || better.after().height() == 0;
        return counts && better.lines() > played.lines()
                ? Optional.of(Reason.of(Fault.MISSES_LINES, better.lines()))
                : Optional.empty();
    }

    private Optional<Reason> newDeepWell() {
        return played.deepWells().stream()
                .filter(x -> played.deepWells().size() > better.deepWells().size())
                .filter(x -> !better.deepWells().contains(x)
                        && !PlacementAnalysis.deepWells(position.board()).contains(x))
                .map(x -> Reason.of(Fault.SHAFT, MoveText.columns(List.of(new Cell(x, 0)))))
                .findFirst();
    }

    /**
     * Checks whether the stack ends up too high: by two rows in the lower half of the board, or by one in the upper
     * half.
     */
    private Optional<Reason> height() {
        int height = played.after().height();
        int margin = height > position.rules().bounds().visibleRows() / 2 ? 1 : 2;
        return height >= better.after().height() + margin
                        && height > position.board().height()
                ? Optional.of(Reason.of(Fault.TOO_HIGH, height))
                : Optional.empty();
    }
}
