package org.fangkuai.mode.goals;

import org.fangkuai.engine.Goal;
import org.fangkuai.engine.GoalContext;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.LineClear;

/** Ends when a number of lines is cleared. */
public record ClearLines(int lines) implements Goal {
    @Override
    public Goal afterLock(LineClear clear, GoalContext context) {
        if (context.counters().lines() >= lines) {
            context.finish();
        }
        return this;
    }

    @Override
    public long remaining(Snapshot game) {
        return Math.max(0, lines - game.counters().lines());
    }
}
