package org.fangkuai.bot.eval;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Row;
import org.fangkuai.board.Shape;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.MoveCode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.PieceTables;
import org.fangkuai.position.Position;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.Spin;

/**
 * A {@link Position} in the form that a search needs: bitboards and plain fields, copied and changed in place, because
 * a search plays millions of moves a second.
 *
 * <p>Each move takes one piece from the queue, and places either that or the held one. With an empty hold the falling
 * piece counts as held, so the first hold needs no rule of its own.
 */
public final class SearchState {
    private static final long MIX = 0x9E3779B97F4A7C15L;
    private static final int FULL_BAG = (1 << Piece.ALL.size()) - 1;

    /** Cells that garbage pushes higher than this are dropped. The game is lost long before. */
    private static final long BELOW_CEILING = (1L << 40) - 1;

    final long[] columns = new long[Board.WIDTH];
    int held;

    /** How many pieces have been taken from the queue since the search began. */
    int taken;

    /** The clears in a row so far. */
    int combo;

    boolean backToBack;
    private int streak;
    int incoming;

    /** A bit for each kind of piece that the current bag has yet to give. */
    int bag;

    private int guessedGap;
    private boolean guessed;

    int linesLeft;
    boolean goalReached;

    // The next seven fields describe the last move, and copy() leaves them out.
    int landingHeight;
    int erodedCells;
    int lines;
    int garbageLines;
    boolean perfectClear;
    boolean backToBackClear;
    LineClear clear = LineClear.plain(0);

    /** A bit for each row that holds garbage. */
    private long garbageRows;

    /** The {@link Bitboard}, which the caller must not change. */
    public long[] columns() {
        return columns;
    }

    /** The kind of the held piece, or {@link MoveGenerators#NONE}. */
    public int held() {
        return held;
    }

    /** Whether garbage has risen into this board, with its gap in a guessed column. */
    public boolean hasGuessed() {
        return guessed;
    }

    public int taken() {
        return taken;
    }

    /** Sets this state to the position that the player sees, and returns the kinds of the pieces in its queue. */
    public int[] begin(VisibleState visible, MoveGenerators generators) {
        Position position = visible.position();
        List<Shape> queue = position.queue();
        boolean fallingIsHeld = position.rules().hasHold() && position.held() == null && queue.size() > 1;
        System.arraycopy(Bitboard.of(position.board()), 0, columns, 0, Board.WIDTH);
        List<Row> rows = position.board().rows();
        garbageRows = IntStream.range(0, rows.size())
                .filter(y -> rows.get(y).hasGarbage())
                .mapToLong(y -> 1L << y)
                .sum();
        held = generators.of(fallingIsHeld ? queue.get(0) : position.held());
        combo = position.comboState().clears();
        backToBack = position.comboState().difficult();
        streak = position.comboState().streak();
        incoming = visible.incoming();
        guessedGap = visible.guessedGap();
        linesLeft = visible.linesLeft();
        int[] kinds = queue.stream()
                .skip(fallingIsHeld ? 1 : 0)
                .mapToInt(generators::of)
                .toArray();
        bag = generators.allOf(position.upcoming());
        for (int index = kinds.length - 1; index >= 0; index--) {
            bag = (bag == FULL_BAG ? 0 : bag) | 1 << kinds[index];
        }
        return kinds;
    }

    /**
     * Adds the pieces that the real game has used since the last search, so that the keys of earlier positions still
     * match.
     */
    public void skip(int pieces) {
        taken += pieces;
    }

    /** Plays a {@link MoveCode}. {@code next} is the kind of the piece that it takes from the queue. */
    public void play(MoveGenerators generators, int move, int next) {
        int kind = MoveCode.kind(move);
        int slot = MoveCode.slot(move);
        int row = MoveCode.row(move);
        PieceTables tables = generators.tables(kind);
        tables.set(columns, slot, row);
        held = held == kind ? next : held;
        taken++;
        bag = bag == 1 << next ? FULL_BAG : bag & ~(1 << next);
        landingHeight = 2 * row + tables.height(slot) - 1;
        long full = Bitboard.fullRows(columns);
        lines = Long.bitCount(full);
        if (full == 0) {
            erodedCells = 0;
            combo = 0;
        } else {
            erodedCells = lines * tables.cellsIn(slot, full >>> row);
            clear(full, MoveCode.spin(move), generators.rules().scoring());
        }
    }

    /** Raises waiting garbage, unless the last move cleared a line. */
    void raiseGarbage(int maxRows) {
        int rows = lines == 0 ? Math.min(incoming, maxRows) : 0;
        if (rows > 0) {
            long risen = (1L << rows) - 1;
            for (int x = 0; x < Board.WIDTH; x++) {
                columns[x] = (columns[x] << rows | (x == guessedGap ? 0 : risen)) & BELOW_CEILING;
            }
            garbageRows = garbageRows << rows | risen;
            incoming -= rows;
            guessed = true;
        }
    }

    /** Whether the board and the hold are the same. */
    public boolean sameBoardAndHold(SearchState other) {
        return held == other.held && Arrays.equals(columns, other.columns);
    }

    public void copy(SearchState other) {
        System.arraycopy(other.columns, 0, columns, 0, Board.WIDTH);
        garbageRows = other.garbageRows;
        held = other.held;
        taken = other.taken;
        combo = other.combo;
        backToBack = other.backToBack;
        streak = other.streak;
        incoming = other.incoming;
        bag = other.bag;
        guessedGap = other.guessedGap;
        guessed = other.guessed;
        linesLeft = other.linesLeft;
        goalReached = other.goalReached;
    }

    /** Returns a hash key, which is never 0. Equal positions with the same next piece have the same key. */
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

    private void clear(long full, Spin spin, Scoring scoring) {
        goalReached |= linesLeft > 0 && linesLeft <= lines;
        linesLeft -= lines;
        garbageLines = Long.bitCount(full & garbageRows);
        Bitboard.remove(columns, full);
        garbageRows = Bitboard.without(garbageRows, full);
        long left = 0;
        for (long column : columns) {
            left |= column;
        }
        perfectClear = left == 0;
        int gain = scoring.streakGain(lines, spin, perfectClear);
        boolean difficult = gain > 0;
        backToBackClear = difficult && backToBack;
        clear = new ComboState(combo, streak).extend(Math.min(4, lines), spin, perfectClear, gain, garbageLines > 0);
        streak = clear.streakAfter();
        incoming = Math.max(0, incoming - scoring.attack(clear));
        backToBack = difficult && scoring.hasSpins();
        combo++;
    }
}
