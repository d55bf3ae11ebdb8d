package org.fangkuai.mode.goals;

import org.fangkuai.engine.Goal;
import org.fangkuai.engine.GoalContext;
import org.fangkuai.rules.Time;

/** A garbage row rises every so often, and each wait is 2% shorter than the one before. */
public record RisingGarbage(long due, long interval, GarbageHoles holes) implements Goal {
    private static final long FIRST = 4 * Time.SECOND;
    private static final long SHORTEST = Time.SECOND / 2;

    public static final Goal START = new RisingGarbage(FIRST, FIRST, GarbageHoles.NONE_YET);

    @Override
    public Goal act(GoalContext context) {
        long next = Math.max(SHORTEST, interval * 98 / 100);
        return new RisingGarbage(due + next, next, holes.raiseOne(context));
    }
}
