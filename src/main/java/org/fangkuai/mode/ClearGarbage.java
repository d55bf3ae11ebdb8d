package org.fangkuai.mode;

import org.fangkuai.engine.Goal;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Clear;

/**
 * Ends when a number of garbage rows is gone. Only some stand in the well at once.
 *
 * @param waiting the rows that have not risen yet
 */
record ClearGarbage(int waiting, Holes holes) implements Goal {
    private static final int MOST_AT_ONCE = 10;

    static Goal of(int rows) {
        return new ClearGarbage(rows, Holes.NONE_YET);
    }

    @Override
    public Goal begin(Arena arena) {
        return refill(arena);
    }

    @Override
    public Goal afterLock(Clear clear, Arena arena) {
        if (waiting + arena.well().garbageRows() == 0) {
            arena.finish();
        }
        return clear.rows() == 0 ? refill(arena) : this;
    }

    @Override
    public long remaining(Snapshot game) {
        return (long) waiting + game.well().garbageRows();
    }

    private Goal refill(Arena arena) {
        int rising = Math.min(waiting, MOST_AT_ONCE - arena.well().garbageRows());
        Holes latest = holes;
        for (int row = 0; row < rising; row++) {
            latest = latest.raiseOne(arena);
        }
        return new ClearGarbage(waiting - rising, latest);
    }
}
