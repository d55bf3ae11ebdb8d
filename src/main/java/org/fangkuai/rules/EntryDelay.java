package org.fangkuai.rules;

import org.fangkuai.board.Placement;

/** The pause between a lock and the next piece, which players also call ARE. */
@FunctionalInterface
public interface EntryDelay {
    EntryDelay NONE = new Fixed(0, 0);

    /** Returns the delay in microseconds. {@code elapsed} is the time played when the piece locked. */
    long after(long elapsed, Placement locked, int linesCleared);

    /** One pause after a lock that clears nothing, and another after one that clears lines. */
    record Fixed(long withoutClear, long withClear) implements EntryDelay {
        @Override
        public long after(long elapsed, Placement locked, int linesCleared) {
            return linesCleared > 0 ? withClear : withoutClear;
        }
    }
}
