package org.fangkuai.mode;

import org.fangkuai.engine.Goal;
import org.fangkuai.engine.Snapshot;

/** Ends when the time is up. */
record TimeLimit(long due) implements Goal {
    @Override
    public Goal act(Arena arena) {
        arena.finish();
        return this;
    }

    @Override
    public long remaining(Snapshot game) {
        return due - game.elapsed();
    }
}
