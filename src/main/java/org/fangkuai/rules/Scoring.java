package org.fangkuai.rules;

import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;

/** What locks and drops are worth. A rule set that only counts rows need give nothing but the points. */
@FunctionalInterface
public interface Scoring {
    /** The points for a lock. {@code levelAfter} counts the rows of this clear, but not its points. */
    long points(LineClear clear, int levelBefore, int levelAfter);

    /** Whether a piece that locks on a board makes a spin. The board does not yet hold the piece. */
    default Spin spin(Board board, Placement piece, LastMove lastMove) {
        return Spin.NONE;
    }

    /** What a lock achieves, given the board with the piece in it and its full rows still there. */
    default LineClear judge(Board filled, Spin spin, ComboState comboState) {
        return LineClear.plain(filled.fullRows());
    }

    /** Whether it tells spins from other locks. */
    default boolean hasSpins() {
        return false;
    }

    /** Rows of garbage that a clear sends. */
    default int attack(LineClear clear) {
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

    /** An entry of a table whose last value holds for all later ones. */
    static int lookUp(int index, int... table) {
        return table[Math.min(index, table.length - 1)];
    }
}
