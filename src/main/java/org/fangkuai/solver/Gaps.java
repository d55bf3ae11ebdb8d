package org.fangkuai.solver;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;

/**
 * The empty cells that a perfect clear has to fill, as one {@code long} with ten bits per row and the floor lowest. A row
 * without gaps is removed at once, so the highest bit tells the height, and 0 is a perfect clear.
 */
final class Gaps {
    static final int MAX_HEIGHT = 6;
    static final int ROW = (1 << Board.WIDTH) - 1;
    static final long LEFT_COLUMN = 1L | 1L << 10 | 1L << 20 | 1L << 30 | 1L << 40 | 1L << 50;

    private static final long RIGHT_COLUMN = LEFT_COLUMN << (Board.WIDTH - 1);
    private static final long EVEN_COLUMNS = LEFT_COLUMN * 0b0101010101;

    private Gaps() {}

    /** The board must have no full row, and no block above the height. */
    static long of(Board board, int height) {
        long gaps = 0;
        for (int y = 0; y < height; y++) {
            gaps |= (long) (y < board.height() ? ~board.rows().get(y).bits() & ROW : ROW) << (y * Board.WIDTH);
        }
        return gaps;
    }

    static long maskOf(List<Cell> cells) {
        return cells.stream()
                .mapToLong(cell -> 1L << (cell.y() * Board.WIDTH + cell.x()))
                .sum();
    }

    static List<Cell> cellsOf(long mask) {
        return IntStream.range(0, Long.SIZE)
                .filter(bit -> (mask >>> bit & 1) != 0)
                .mapToObj(bit -> new Cell(bit % Board.WIDTH, bit / Board.WIDTH))
                .toList();
    }

    static int height(long gaps) {
        return (Long.SIZE + Board.WIDTH - 1 - Long.numberOfLeadingZeros(gaps)) / Board.WIDTH;
    }

    /** Removes the rows that have no gap left. */
    static long cleared(long gaps) {
        long kept = 0;
        int shift = 0;
        for (long left = gaps; left != 0; left >>>= Board.WIDTH) {
            long row = left & ROW;
            kept |= row << shift;
            shift += row == 0 ? 0 : Board.WIDTH;
        }
        return kept;
    }

    /** The gaps that have a block somewhere above them, given a mask of all cells within the height. */
    static long covered(long gaps, long area) {
        long shadow = (area & ~gaps) >>> Board.WIDTH;
        shadow |= shadow >>> Board.WIDTH;
        shadow |= shadow >>> (2 * Board.WIDTH);
        return (shadow | shadow >>> (4 * Board.WIDTH)) & gaps;
    }

    static long area(long gaps) {
        return (1L << (height(gaps) * Board.WIDTH)) - 1;
    }

    /** The length of the border between gaps and blocks or walls. A short border leaves room for many pieces. */
    static int border(long gaps) {
        return 4 * Long.bitCount(gaps)
                - 2 * Long.bitCount(links(gaps))
                - 2 * Long.bitCount(gaps & gaps >>> Board.WIDTH);
    }

    /**
     * Whether counting cells shows that some pieces cannot fill the gaps. Both tests hold through any line clear, because
     * clears never move a cell to another column.
     */
    static boolean isHopeless(long gaps, PieceCounts pieces) {
        int linked = fold(links(gaps));
        for (int walls = ~linked & ROW >>> 1; walls != 0; walls &= walls - 1) {
            // No piece can cross between two columns unless some row has a gap in both.
            long leftOfWall = LEFT_COLUMN * ((Integer.lowestOneBit(walls) << 1) - 1);
            if (Long.bitCount(gaps & leftOfWall) % 4 != 0) {
                return true;
            }
        }
        int loneColumns = fold(gaps) & ~linked & ~(linked << 1);
        int imbalance = Math.abs(Long.bitCount(gaps & EVEN_COLUMNS) - Long.bitCount(gaps) / 2);
        return Integer.bitCount(loneColumns) > pieces.i() || !pieces.canBalance(imbalance);
    }

    /** Writes the blocks as a column bitboard for the move generator. */
    static void toColumns(long gaps, long[] columns) {
        Arrays.fill(columns, 0);
        for (long blocks = area(gaps) & ~gaps; blocks != 0; blocks &= blocks - 1) {
            int bit = Long.numberOfTrailingZeros(blocks);
            columns[bit % Board.WIDTH] |= 1L << (bit / Board.WIDTH);
        }
    }

    /** The gaps that have another gap to their right. */
    private static long links(long gaps) {
        return gaps & gaps >>> 1 & ~RIGHT_COLUMN;
    }

    /** A bit for each column that has a bit in any row. */
    private static int fold(long cells) {
        long half = cells | cells >>> (3 * Board.WIDTH);
        return (int) (half | half >>> Board.WIDTH | half >>> (2 * Board.WIDTH)) & ROW;
    }
}
