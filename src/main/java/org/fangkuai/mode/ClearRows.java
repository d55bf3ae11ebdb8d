package org.fangkuai.mode;

import org.fangkuai.engine.Goal;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Clear;

/** Ends when a number of rows is cleared. */
record ClearRows(int rows) implements Goal {
    @Override
    public Goal afterLock(Clear clear, Arena arena) {
        if (arena.tally().rows() >= rows) {
            arena.finish();
        }
        return this;
    }

    @Override
    public long remaining(Snapshot game) {
        return Math.max(0, rows - game.tally().rows());
    }
}
