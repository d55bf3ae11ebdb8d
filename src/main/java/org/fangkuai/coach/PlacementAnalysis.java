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
import org.fangkuai.rules.Spin;
import org.fangkuai.stats.Finesse;

/** What a move does to a well, in the terms that a reason uses. Cells are counted before any row is cleared. */
record PlacementAnalysis(Position position, Move move, Board filled, Board after) {
    /** From this depth on, only an I fills a shaft without a hole. */
    private static final int DEEP = 3;

    static PlacementAnalysis of(Position position, Move move) {
        Lock lock = position.lock(move);
        return new PlacementAnalysis(position, move, lock.filled(), lock.board());
    }

    Board before() {
        return position.board();
    }

    int rows() {
        return filled.fullRows();
    }

    boolean spins() {
        return move.spin() == Spin.FULL && rows() > 0;
    }

    /** The empty cells that were open to the sky, and are no longer. */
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
                .filter(hole -> rows() == 0 && filled.isFree(hole.x(), hole.y()))
                .filter(hole -> isOpenBeside(before(), hole) && !isOpenBeside(filled, hole))
                .toList();
    }

    /** The holes that now have more on top of them, of each column the highest. */
    List<Cell> buried() {
        List<Cell> holes = underThePiece()
                .filter(cell -> cell.y() < before().heightOf(cell.x()))
                .toList();
        return holes.stream()
                .filter(hole -> holes.stream().noneMatch(other -> other.x() == hole.x() && other.y() > hole.y()))
                .toList();
    }

    /** Whether some of the piece is left in a column when the full rows have gone. */
    boolean staysIn(int column) {
        return staying().anyMatch(cell -> cell.x() == column);
    }

    /** The column that some rows, two at least, were waiting for. */
    OptionalInt wellBefore() {
        return IntStream.range(0, Board.WIDTH)
                .filter(x -> IntStream.range(before().heightOf(x), before().heightOf(x) + 2)
                        .allMatch(y -> IntStream.range(0, Board.WIDTH)
                                .noneMatch(other -> other != x && before().isFree(other, y))))
                .findFirst();
    }

    /** The columns that only an I can fill afterwards. */
    List<Integer> shafts() {
        return shafts(after);
    }

    static List<Integer> shafts(Board board) {
        return IntStream.range(0, Board.WIDTH)
                .filter(x -> IntStream.of(x - 1, x + 1)
                        .filter(side -> side >= 0 && side < Board.WIDTH)
                        .allMatch(side -> board.heightOf(side) >= board.heightOf(x) + DEEP))
                .boxed()
                .toList();
    }

    /** The steps from each column to the next. */
    int unevenness() {
        return IntStream.range(1, Board.WIDTH)
                .map(x -> Math.abs(after.heightOf(x) - after.heightOf(x - 1)))
                .sum();
    }

    /** Whether a piece can then be dropped somewhere without covering a cell. */
    boolean hasPlaceFor(Piece piece) {
        return Finesse.places(piece).stream()
                .map(place -> Bounds.closed(Integer.MAX_VALUE).landing(after, place.moved(0, after.height())))
                .anyMatch(place -> of(Position.of(position.rules(), after, List.of(piece)), Move.to(place))
                        .covered()
                        .isEmpty());
    }

    /** The place under an overhang where a T can be spun in to clear two rows. */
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
