package org.fangkuai.mode.goals;

import org.fangkuai.engine.Goal;
import org.fangkuai.engine.GoalContext;
import org.fangkuai.engine.Snapshot;

/** Ends when the time is up. */
public record TimeLimit(long due) implements Goal {
    @Override
    public Goal act(GoalContext context) {
        context.finish();
        return this;
    }

    @Override
    public long remaining(Snapshot game) {
        return due - game.elapsed();
    }
}
