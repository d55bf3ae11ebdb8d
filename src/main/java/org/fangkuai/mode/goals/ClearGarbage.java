package org.fangkuai.mode.goals;

import org.fangkuai.engine.Goal;
import org.fangkuai.engine.GoalContext;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.LineClear;

/**
 * The goal of clearing a number of garbage rows. At most ten of them are on the board at once.
 *
 * @param waiting the rows that have not risen yet
 */
public record ClearGarbage(int waiting, GarbageHoles holes) implements Goal {
    public static final int MAX_AT_ONCE = 10;

    @Override
    public Goal begin(GoalContext context) {
        return refill(context);
    }

    @Override
    public Goal afterLock(LineClear clear, GoalContext context) {
        if (waiting + context.board().garbageRows() == 0) {
            context.finish();
        }
        return clear.lines() == 0 ? refill(context) : this;
    }

    @Override
    public long remaining(Snapshot game) {
        return (long) waiting + game.board().garbageRows();
    }

    private Goal refill(GoalContext context) {
        int rising = Math.min(waiting, MAX_AT_ONCE - context.board().garbageRows());
        return new ClearGarbage(waiting - rising, holes.raise(rising, context));
    }
}
