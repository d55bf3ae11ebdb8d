package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
import org.fangkuai.bot.Move;
import org.fangkuai.rules.Bounds;
import org.fangkuai.rules.Finesse;
import org.fangkuai.rules.Spin;

/** What a move does to a well, in the terms that a reason uses. Cells are counted before any row is cleared. */
record Aftermath(Well before, Move move, Well filled, Well after) {
    /** From this depth on, only an I fills a shaft without a hole. */
    private static final int DEEP = 3;

    static Aftermath of(Well before, Move move) {
        Well filled = before.with(move.placement());
        return new Aftermath(before, move, filled, filled.withoutFullRows());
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
                .filter(cell -> cell.y() >= before.heightOf(cell.x()))
                .toList();
    }

    /** The holes under an overhang into which a piece could have been slid, and now cannot. */
    List<Cell> sealed() {
        return IntStream.range(0, Well.WIDTH)
                .boxed()
                .flatMap(x -> IntStream.range(0, before.heightOf(x)).mapToObj(y -> new Cell(x, y)))
                .filter(hole -> rows() == 0 && filled.isFree(hole.x(), hole.y()))
                .filter(hole -> isOpenBeside(before, hole) && !isOpenBeside(filled, hole))
                .toList();
    }

    /** The holes that now have more on top of them, of each column the highest. */
    List<Cell> buried() {
        List<Cell> holes = underThePiece()
                .filter(cell -> cell.y() < before.heightOf(cell.x()))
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
        return IntStream.range(0, Well.WIDTH)
                .filter(x -> IntStream.range(before.heightOf(x), before.heightOf(x) + 2)
                        .allMatch(y -> IntStream.range(0, Well.WIDTH)
                                .noneMatch(other -> other != x && before.isFree(other, y))))
                .findFirst();
    }

    /** The columns that only an I can fill afterwards. */
    List<Integer> shafts() {
        return shafts(after);
    }

    static List<Integer> shafts(Well well) {
        return IntStream.range(0, Well.WIDTH)
                .filter(x -> IntStream.of(x - 1, x + 1)
                        .filter(side -> side >= 0 && side < Well.WIDTH)
                        .allMatch(side -> well.heightOf(side) >= well.heightOf(x) + DEEP))
                .boxed()
                .toList();
    }

    /** The steps from each column to the next. */
    int unevenness() {
        return IntStream.range(1, Well.WIDTH)
                .map(x -> Math.abs(after.heightOf(x) - after.heightOf(x - 1)))
                .sum();
    }

    /** Whether a piece can then be dropped somewhere without covering a cell. */
    boolean hasPlaceFor(Piece piece) {
        return Finesse.places(piece).stream()
                .map(place -> Bounds.closed(Integer.MAX_VALUE).landing(after, place.moved(0, after.height())))
                .anyMatch(place ->
                        of(after, new Move(place, Spin.NONE, false)).covered().isEmpty());
    }

    /** The place under an overhang where a T can be spun in to clear two rows. */
    static Optional<Placement> slot(Well well) {
        return IntStream.range(1, Well.WIDTH - 1)
                .mapToObj(x -> Piece.T.facing(Orientation.SOUTH).at(x, well.heightOf(x) + 1))
                .filter(place -> place.cells().stream().allMatch(cell -> well.isFree(cell.x(), cell.y())))
                .filter(place -> well.with(place).fullRows() == 2)
                .filter(place -> IntStream.of(-1, 1)
                        .anyMatch(side -> !well.isFree(place.x() + side, place.y() + 1)
                                && well.heightOf(place.x() - side) <= place.y()))
                .findFirst();
    }

    private static boolean isOpenBeside(Well well, Cell hole) {
        return IntStream.of(hole.x() - 1, hole.x() + 1)
                .anyMatch(x -> well.isFree(x, hole.y()) && well.heightOf(x) <= hole.y());
    }

    private Stream<Cell> staying() {
        return move.placement().cells().stream()
                .filter(cell -> !filled.rows().get(cell.y()).isFull());
    }

    private Stream<Cell> underThePiece() {
        return staying()
                .flatMap(top -> IntStream.range(0, top.y()).mapToObj(y -> new Cell(top.x(), y)))
                .filter(cell -> filled.isFree(cell.x(), cell.y()))
                .distinct()
                .sorted();
    }
}
