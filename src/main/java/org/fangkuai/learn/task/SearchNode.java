package org.fangkuai.learn.task;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.MoveCode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.PieceTables;
import org.fangkuai.position.Position;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.Spin;

/** An attempt as {@link ClearSearch} sees it: a bitboard, the pieces that are left, and what has been cleared. */
final class SearchNode {
    private static final long HASH_FACTOR = 0x9E3779B97F4A7C15L;

    final long[] columns;

    /** A bit for each row that holds garbage. */
    final long garbage;

    /** The kinds of the pieces that are left, the held one first. */
    final int[] kinds;

    final boolean holding;
    final int movesLeft;
    final int lines;
    final int attack;
    final ComboState comboState;
    final Spin spin;

    /** The lines that the last move cleared. */
    final int cleared;

    /** Whether the last piece could have fallen straight into its place. */
    final boolean dropped;

    SearchNode(TaskAttempt attempt, MoveGenerators generators, int maxMoves) {
        Position position = attempt.position();
        List<Row> rows = position.board().rows();
        columns = Bitboard.of(position.board());
        garbage = IntStream.range(0, rows.size())
                .filter(y -> rows.get(y).hasGarbage())
                .mapToLong(y -> 1L << y)
                .sum();
        kinds = Stream.concat(Stream.ofNullable(position.held()), position.queue().stream())
                .mapToInt(generators::of)
                .toArray();
        holding = position.held() != null;
        movesLeft = Math.min(maxMoves, kinds.length);
        lines = attempt.lines();
        attack = attempt.attack();
        comboState = position.comboState();
        spin = Spin.NONE;
        cleared = 0;
        dropped = true;
    }

    /** The node after a move, given as a {@link MoveCode}. The other arguments say what is then left to play. */
    SearchNode(SearchNode before, int move, MoveGenerators generators, int[] kinds, boolean holding) {
        this.kinds = kinds;
        this.holding = holding;
        movesLeft = before.movesLeft - 1;
        spin = MoveCode.spin(move);
        columns = before.columns.clone();
        generators.tables(MoveCode.kind(move)).set(columns, MoveCode.slot(move), MoveCode.row(move));
        dropped = isUncovered(before.columns, columns);
        long full = Bitboard.fullRows(columns);
        cleared = Long.bitCount(full);
        lines = before.lines + cleared;
        garbage = Bitboard.without(before.garbage, full);
        if (cleared == 0) {
            attack = before.attack;
            comboState = new ComboState(0, before.comboState.streak());
        } else {
            Bitboard.remove(columns, full);
            Scoring scoring = generators.rules().scoring();
            boolean perfect = height() == 0;
            LineClear clear =
                    before.comboState.extend(cleared, spin, perfect, scoring.streakGain(cleared, spin, perfect), false);
            attack = before.attack + scoring.attack(clear);
            comboState = before.comboState.after(clear);
        }
    }

    int height() {
        long all = 0;
        for (long column : columns) {
            all |= column;
        }
        return Bitboard.height(all);
    }

    int cells() {
        int cells = 0;
        for (long column : columns) {
            cells += Long.bitCount(column);
        }
        return cells;
    }

    boolean has(int kind) {
        for (int left : kinds) {
            if (left == kind) {
                return true;
            }
        }
        return false;
    }

    /** Whether the moves that are left bring enough cells to fill {@code count} of the rows in a mask. */
    boolean canFill(int count, long rows) {
        // These four words count the filled cells of every row at once, in binary.
        long ones = 0;
        long twos = 0;
        long fours = 0;
        long eights = 0;
        for (long column : columns) {
            long carry = ones & column;
            eights |= fours & twos & carry;
            fours ^= twos & carry;
            twos ^= carry;
            ones ^= column;
        }
        int wanted = count;
        int spare = movesLeft * PieceTables.CELLS;
        for (int filled = Board.WIDTH - 1; filled >= 0 && wanted > 0 && spare >= 0; filled--) {
            long matching = digit(ones, filled, 0) & digit(twos, filled, 1) & digit(fours, filled, 2);
            int taken = Math.min(wanted, Long.bitCount(rows & matching & digit(eights, filled, 3)));
            wanted -= taken;
            spare -= taken * (Board.WIDTH - filled);
        }
        return wanted <= 0 && spare >= 0;
    }

    /** Nodes of one search that have the same hash have the same continuations. */
    long hash() {
        long hash = mix(mix(mix(garbage, kinds[0]), movesLeft), attack);
        hash = mix(mix(hash, comboState.clears()), comboState.streak());
        for (long column : columns) {
            hash = mix(hash, column);
        }
        return hash;
    }

    private static long mix(long hash, long value) {
        return Long.rotateLeft(hash * HASH_FACTOR, 29) * HASH_FACTOR + value;
    }

    /** Returns the rows whose count has the same binary digit at a place as {@code number} has. */
    private static long digit(long rows, int number, int place) {
        return (number >> place & 1) == 0 ? ~rows : rows;
    }

    private static boolean isUncovered(long[] before, long[] after) {
        for (int x = 0; x < Board.WIDTH; x++) {
            if (after[x] != before[x] && before[x] > (after[x] ^ before[x])) {
                return false;
            }
        }
        return true;
    }
}
