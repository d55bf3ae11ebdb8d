package org.fangkuai.bot;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Row;
import org.fangkuai.board.Well;

/**
 * A position in the search, which is copied and changed in place. Each move takes one piece from the queue, and places
 * either that or the one in reserve. With an empty hold the falling piece is the reserve, so a first hold needs no rule.
 */
final class Situation {
    private static final long MIX = 0x9E3779B97F4A7C15L;

    final long[] columns = new long[Well.WIDTH];
    long garbageRows;
    int reserve;

    /** How many pieces have been taken from the queue since the search began. */
    int taken;

    int combo;
    boolean backToBack;
    int incoming;
    int rowsLeft;

    /** Of the last move. */
    int landingHeight;

    int erodedCells;

    /** Becomes the position of an outlook, and returns the kinds in its queue. */
    int[] begin(Outlook outlook, Kinds kinds) {
        boolean fallingIsReserve =
                outlook.holds() && outlook.held() == null && outlook.queue().size() > 1;
        System.arraycopy(Columns.of(outlook.well()), 0, columns, 0, Well.WIDTH);
        List<Row> rows = outlook.well().rows();
        garbageRows = IntStream.range(0, rows.size())
                .filter(y -> rows.get(y).hasGarbage())
                .mapToLong(y -> 1L << y)
                .sum();
        reserve = kinds.of(fallingIsReserve ? outlook.queue().get(0) : outlook.held());
        combo = outlook.chain().clears();
        backToBack = outlook.chain().difficult();
        incoming = outlook.incoming();
        rowsLeft = outlook.rowsLeft();
        return outlook.queue().stream()
                .skip(fallingIsReserve ? 1 : 0)
                .mapToInt(kinds::of)
                .toArray();
    }

    boolean isLike(Situation other) {
        return reserve == other.reserve && Arrays.equals(columns, other.columns);
    }

    void copy(Situation other) {
        System.arraycopy(other.columns, 0, columns, 0, Well.WIDTH);
        garbageRows = other.garbageRows;
        reserve = other.reserve;
        taken = other.taken;
        combo = other.combo;
        backToBack = other.backToBack;
        incoming = other.incoming;
        rowsLeft = other.rowsLeft;
    }

    /** Equal positions with the same next piece have the same key, which is never 0. */
    long key(int next) {
        long key = (((((long) taken << 8 | next + 1) << 8 | reserve + 1) << 8 | Math.min(combo, 255)) << 10 | incoming)
                        << 1
                | (backToBack ? 1 : 0);
        for (int x = 0; x < Well.WIDTH; x++) {
            key = Long.rotateLeft(key * MIX, 29) ^ columns[x];
        }
        key *= MIX;
        return (key ^ key >>> 32) | 1;
    }
}
