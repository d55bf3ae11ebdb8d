package org.fangkuai.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;

/**
 * Lists the ways to fill a problem's gaps with pieces, whether or not they can be built. It always fills the lowest gap of the
 * leftmost column next, so each way is found once. It is immutable, and its branches can be searched in parallel.
 */
final class Tilings {
    /** A way to place one piece. Its mask has six bits per column, so that its lowest bit is its first cell in the filling order. */
    private record Tile(PreparedPart part, int piece, long mask, long waits, long blocks) {}

    /** A tiling in progress. {@code waits} has a bit for each pair of rows of which one must clear before the other. */
    record Branch(List<PreparedPart> parts, long gaps, int budget, long waits) {}

    private final Tile[][] byFirstCell;
    private final PieceBudget budget;
    private final long gaps;

    Tilings(Problem problem, QueuePattern pattern) {
        budget = new PieceBudget(pattern);
        gaps = maskOf(Gaps.cellsOf(problem.gaps()));
        List<Tile> tiles = Piece.ALL.stream()
                .flatMap(piece -> Outline.of(piece).stream())
                .flatMap(outline -> tilesOf(outline, problem.height()))
                .filter(tile -> (tile.mask & ~gaps) == 0)
                .toList();
        byFirstCell = IntStream.range(0, Long.SIZE)
                .mapToObj(cell -> tiles.stream()
                        .filter(tile -> Long.numberOfTrailingZeros(tile.mask) == cell)
                        .toArray(Tile[]::new))
                .toArray(Tile[][]::new);
    }

    /** Splits the work into the ways to place the first pieces. */
    List<Branch> branches(int pieces) {
        List<Branch> branches = new ArrayList<>();
        new Walk(pieces, branches::add, () -> false).from(new Branch(List.of(), gaps, PieceBudget.EMPTY, 0));
        return branches;
    }

    void complete(Branch branch, Consumer<List<PreparedPart>> found, BooleanSupplier cancelled) {
        new Walk(Integer.MAX_VALUE, whole -> found.accept(whole.parts), cancelled).from(branch);
    }

    private static Stream<Tile> tilesOf(Outline outline, int height) {
        return IntStream.range(1, 1 << height)
                .filter(rows -> Integer.bitCount(rows) == outline.shape().height())
                .boxed()
                .flatMap(rows -> {
                    int[] ys = IntStream.range(0, height)
                            .filter(y -> (rows >> y & 1) != 0)
                            .toArray();
                    return IntStream.rangeClosed(
                                    0, Board.WIDTH - outline.shape().width())
                            .mapToObj(x -> outline.cells().stream()
                                    .map(cell -> new Cell(x + cell.x(), ys[cell.y()]))
                                    .toList());
                })
                .map(cells -> tile(
                        PreparedPart.of(new ShapePart(outline.piece(), cells)).orElseThrow()));
    }

    private static Tile tile(PreparedPart part) {
        return new Tile(
                part,
                part.outline().piece().ordinal(),
                maskOf(part.part().cells()),
                pairs(part.rows(), part.skipped()),
                pairs(part.skipped(), part.rows()));
    }

    private static long pairs(long later, long earlier) {
        long pairs = 0;
        for (long left = later; left != 0; left &= left - 1) {
            pairs |= earlier << (Gaps.MAX_HEIGHT * Long.numberOfTrailingZeros(left));
        }
        return pairs;
    }

    private static long maskOf(List<Cell> cells) {
        return cells.stream()
                .mapToLong(cell -> 1L << (cell.x() * Gaps.MAX_HEIGHT + cell.y()))
                .sum();
    }

    private final class Walk {
        private static final int STEPS_BETWEEN_CHECKS = 1 << 16;

        private final int maxParts;
        private final Consumer<Branch> found;
        private final BooleanSupplier cancelled;
        private final List<PreparedPart> parts = new ArrayList<>();
        private long steps;
        private boolean stopped;

        Walk(int maxParts, Consumer<Branch> found, BooleanSupplier cancelled) {
            this.maxParts = maxParts;
            this.found = found;
            this.cancelled = cancelled;
        }

        void from(Branch branch) {
            parts.addAll(branch.parts);
            fill(branch.gaps, branch.budget, branch.waits);
        }

        private void fill(long left, int pieces, long waits) {
            stopped |= ++steps % STEPS_BETWEEN_CHECKS == 0 && cancelled.getAsBoolean();
            if (left == 0 || parts.size() == maxParts) {
                found.accept(new Branch(List.copyOf(parts), left, pieces, waits));
                return;
            }
            for (Tile tile : byFirstCell[Long.numberOfTrailingZeros(left)]) {
                // Two rows cannot each clear before the other.
                if ((tile.mask & ~left) == 0
                        && (tile.blocks & waits) == 0
                        && budget.after(pieces, tile.piece) != PieceBudget.EXCEEDED
                        && !stopped) {
                    parts.add(tile.part);
                    fill(left ^ tile.mask, budget.after(pieces, tile.piece), waits | tile.waits);
                    parts.remove(parts.size() - 1);
                }
            }
        }
    }
}
