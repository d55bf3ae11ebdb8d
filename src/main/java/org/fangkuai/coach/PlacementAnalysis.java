package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Bounds;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.stats.Finesse;

/**
 * Describes what a move does to the board, in the terms that a {@link Reason} uses. Cell positions refer to the board
 * before any line is cleared.
 */
record PlacementAnalysis(Position position, Move move, Board filled, Board after, LineClear clear) {
    /** A well this deep or deeper can be filled without a hole only by an I. */
    private static final int DEEP = 3;

    static PlacementAnalysis of(Position position, Move move) {
        Lock lock = position.lock(move);
        return new PlacementAnalysis(position, move, lock.filled(), lock.board(), lock.clear());
    }

    Board before() {
        return position.board();
    }

    int lines() {
        return filled.fullRows();
    }

    Piece piece() {
        return move.placement().piece();
    }

    int attack() {
        return lines() == 0 ? 0 : position.rules().scoring().attack(clear);
    }

    int points(int level) {
        return lines() == 0 ? 0 : (int) position.rules().scoring().points(clear, level, level);
    }

    /** Whether it clears lines with neither a quad nor a spin. */
    boolean burns() {
        return lines() > 0 && !clear.isDifficult() && !clear.perfect();
    }

    boolean isUnderAnOverhang() {
        return move.placement().cells().stream().anyMatch(cell -> cell.y() < before().heightOf(cell.x()));
    }

    /** Whether it clears a row of garbage. */
    boolean digs() {
        return filled.rows().stream().anyMatch(row -> row.isFull() && row.hasGarbage());
    }

    /** The number of holes after the move. */
    int holes() {
        return IntStream.range(0, Board.WIDTH).map(after::heightOf).sum()
                - after.cells().size();
    }

    boolean spins() {
        return move.spin() == Spin.FULL && lines() > 0;
    }

    /** Returns the empty cells that had nothing above them before the move, and are now covered. */
    List<Cell> covered() {
        return underThePiece()
                .filter(cell -> cell.y() >= before().heightOf(cell.x()))
                .toList();
    }

    /** The holes under an overhang into which a piece could have been slid, and now cannot. */
    List<Cell> sealed() {
        return IntStream.range(0, Board.WIDTH)
                .boxed()
                .flatMap(x -> IntStream.range(0, before().heightOf(x)).mapToObj(y -> new Cell(x, y)))
                .filter(hole -> lines() == 0 && filled.isFree(hole.x(), hole.y()))
                .filter(hole -> isOpenBeside(before(), hole) && !isOpenBeside(filled, hole))
                .toList();
    }

    /** Returns the existing holes that the move piles more blocks on, taking only the highest in each column. */
    List<Cell> buried() {
        List<Cell> holes = underThePiece()
                .filter(cell -> cell.y() < before().heightOf(cell.x()))
                .toList();
        return holes.stream()
                .filter(hole -> holes.stream().noneMatch(other -> other.x() == hole.x() && other.y() > hole.y()))
                .toList();
    }

    /** Whether part of the piece remains in a column after the full rows are cleared. */
    boolean staysIn(int column) {
        return staying().anyMatch(cell -> cell.x() == column);
    }

    /** Returns the well before the move: a column that is the only gap in at least two rows. */
    OptionalInt wellBefore() {
        return wellBefore(2);
    }

    /** Whether an I in the well would have cleared four lines. */
    boolean isQuadReady() {
        return wellBefore(4).isPresent();
    }

    private OptionalInt wellBefore(int rows) {
        return IntStream.range(0, Board.WIDTH)
                .filter(x -> IntStream.range(before().heightOf(x), before().heightOf(x) + rows)
                        .allMatch(y -> IntStream.range(0, Board.WIDTH)
                                .noneMatch(other -> other != x && before().isFree(other, y))))
                .findFirst();
    }

    /** Returns the columns that only an I can fill after the move. */
    List<Integer> deepWells() {
        return deepWells(after);
    }

    static List<Integer> deepWells(Board board) {
        return IntStream.range(0, Board.WIDTH)
                .filter(x -> depth(board, x) >= DEEP)
                .boxed()
                .toList();
    }

    /** Returns how far a column lies below the lower of its neighbours. */
    static int depth(Board board, int x) {
        return IntStream.of(x - 1, x + 1)
                        .filter(side -> side >= 0 && side < Board.WIDTH)
                        .map(board::heightOf)
                        .min()
                        .orElseThrow()
                - board.heightOf(x);
    }

    /** Returns the sum of the height differences between neighbouring columns after the move. */
    int unevenness() {
        return IntStream.range(1, Board.WIDTH)
                .map(x -> Math.abs(after.heightOf(x) - after.heightOf(x - 1)))
                .sum();
    }

    /** Whether, after the move, a piece can be dropped somewhere without covering a cell. */
    boolean hasPlaceFor(Piece piece) {
        return Finesse.places(piece).stream()
                .map(place -> Bounds.closed(Integer.MAX_VALUE).landing(after, place.moved(0, after.height())))
                .anyMatch(place -> of(Position.of(position.rules(), after, List.of(piece)), Move.to(place))
                        .covered()
                        .isEmpty());
    }

    /** Finds a T-slot: a place under an overhang where a T-spin would clear two lines. */
    static Optional<Placement> slot(Board board) {
        return IntStream.range(1, Board.WIDTH - 1)
                .mapToObj(x -> Piece.T.facing(Orientation.SOUTH).at(x, board.heightOf(x) + 1))
                .filter(place -> place.cells().stream().allMatch(cell -> board.isFree(cell.x(), cell.y())))
                .filter(place -> board.with(place).fullRows() == 2)
                .filter(place -> IntStream.of(-1, 1)
                        .anyMatch(side -> !board.isFree(place.x() + side, place.y() + 1)
                                && board.heightOf(place.x() - side) <= place.y()))
                .findFirst();
    }

    private static boolean isOpenBeside(Board board, Cell hole) {
        return IntStream.of(hole.x() - 1, hole.x() + 1)
                .anyMatch(x -> board.isFree(x, hole.y()) && board.heightOf(x) <= hole.y());
    }

    private Stream<Cell> staying() {
        return move.placement().cells().stream()
                .filter(cell -> cell.y() >= filled.height()
                        || !filled.rows().get(cell.y()).isFull());
    }

    private Stream<Cell> underThePiece() {
        return staying()
                .flatMap(top -> IntStream.range(0, top.y()).mapToObj(y -> new Cell(top.x(), y)))
                .filter(cell -> filled.isFree(cell.x(), cell.y()))
                .distinct()
                .sorted();
    }
}
