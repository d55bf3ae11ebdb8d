package org.fangkuai.mode;

import org.fangkuai.engine.Goal;
import org.fangkuai.rules.Time;

/** A garbage row rises every so often, and each wait is 2% shorter than the one before. */
record RisingGarbage(long due, long interval, Holes holes) implements Goal {
    private static final long FIRST = 4 * Time.SECOND;
    private static final long SHORTEST = Time.SECOND / 2;

    static final Goal START = new RisingGarbage(FIRST, FIRST, Holes.NONE_YET);

    @Override
    public Goal act(Arena arena) {
        long next = Math.max(SHORTEST, interval * 98 / 100);
        return new RisingGarbage(due + next, next, holes.raiseOne(arena));
    }
}
