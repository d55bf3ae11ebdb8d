package org.fangkuai.rules;

import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;

/**
 * The points and attack for locks and drops. A rule set that scores only by lines needs to implement only
 * {@link #points}.
 */
@FunctionalInterface
public interface Scoring {
    /** Returns the points for a lock. {@code levelAfter} takes this clear's lines into account, but not its points. */
    long points(LineClear clear, int levelBefore, int levelAfter);

    /** Returns the kind of spin that a piece makes by locking. The board does not contain the piece yet. */
    default Spin spin(Board board, Placement piece, LastMove lastMove) {
        return spins().of(board, piece, lastMove);
    }

    default SpinRule spins() {
        return SpinRule.NONE;
    }

    /** Returns how much a line clear adds to the back-to-back streak, or 0 if it breaks the streak. */
    default int streakGain(int lines, Spin spin, boolean perfect) {
        return LineClear.isDifficult(lines, spin) ? 1 : 0;
    }

    /**
     * Returns the result of a lock. {@code filled} is the board with the piece added and its full rows not yet removed.
     */
    default LineClear judge(Board filled, Spin spin, ComboState comboState) {
        return LineClear.plain(filled.fullRows());
    }

    /** Whether this scoring recognises spins. */
    default boolean hasSpins() {
        return spins() != SpinRule.NONE;
    }

    /** Rows of garbage that a clear sends. */
    default int attack(LineClear clear) {
        return 0;
    }

    /** Returns the rows that a back-to-back streak has stored up, and sends when it is broken. */
    default int charge(int streak) {
        return 0;
    }

    /** Points for each row of a soft drop. */
    default int softDropPoints() {
        return 0;
    }

    /** Points for each row of a hard drop. */
    default int hardDropPoints() {
        return 0;
    }

    /** Returns a table's entry at an index, or its last entry if the index is beyond the end. */
    static int lookUp(int index, int... table) {
        return table[Math.min(index, table.length - 1)];
    }
}
