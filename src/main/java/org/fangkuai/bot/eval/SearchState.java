package org.fangkuai.bot.eval;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.MoveGenerators;

/**
 * A position in the search, which is copied and changed in place. Each move takes one piece from the queue, and places
 * either that or the one in reserve. With an empty hold the falling piece is the reserve, so a first hold needs no rule.
 */
public final class SearchState {
    private static final long MIX = 0x9E3779B97F4A7C15L;

    public final long[] columns = new long[Board.WIDTH];
    long garbageRows;
    public int held;

    /** How many pieces have been taken from the queue since the search began. */
    public int taken;

    int combo;
    boolean backToBack;
    int incoming;
    public int linesLeft;

    /** Of the last move. */
    int landingHeight;

    int erodedCells;

    /** Becomes the position of an outlook, and returns the kinds in its queue. */
    public int[] begin(VisibleState visible, MoveGenerators generators) {
        boolean fallingIsHeld =
                visible.holds() && visible.held() == null && visible.queue().size() > 1;
        System.arraycopy(Bitboard.of(visible.board()), 0, columns, 0, Board.WIDTH);
        List<Row> rows = visible.board().rows();
        garbageRows = IntStream.range(0, rows.size())
                .filter(y -> rows.get(y).hasGarbage())
                .mapToLong(y -> 1L << y)
                .sum();
        held = generators.of(fallingIsHeld ? visible.queue().get(0) : visible.held());
        combo = visible.comboState().clears();
        backToBack = visible.comboState().difficult();
        incoming = visible.incoming();
        linesLeft = visible.linesLeft();
        return visible.queue().stream()
                .skip(fallingIsHeld ? 1 : 0)
                .mapToInt(generators::of)
                .toArray();
    }

    public boolean isLike(SearchState other) {
        return held == other.held && Arrays.equals(columns, other.columns);
    }

    public void copy(SearchState other) {
        System.arraycopy(other.columns, 0, columns, 0, Board.WIDTH);
        garbageRows = other.garbageRows;
        held = other.held;
        taken = other.taken;
        combo = other.combo;
        backToBack = other.backToBack;
        incoming = other.incoming;
        linesLeft = other.linesLeft;
    }

    /** Equal positions with the same next piece have the same key, which is never 0. */
    public long key(int next) {
        long key =
                (((((long) taken << 8 | next + 1) << 8 | held + 1) << 8 | Math.min(combo, 255)) << 10 | incoming) << 1
                        | (backToBack ? 1 : 0);
        for (int x = 0; x < Board.WIDTH; x++) {
            key = Long.rotateLeft(key * MIX, 29) ^ columns[x];
        }
        key *= MIX;
        return (key ^ key >>> 32) | 1;
    }
}
