package org.fangkuai.mode.goals;

import org.fangkuai.engine.Goal;
import org.fangkuai.engine.GoalContext;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Time;

/**
 * Adds garbage to another goal: some rows at the start, and then one row after each wait.
 *
 * @param nextRowAt when the next row rises, counted from the end of the countdown
 */
public record RisingGarbage(Goal goal, int startingRows, Pace pace, long nextRowAt, GarbageHoles holes)
        implements Goal {
    /**
     * How often a row rises.
     *
     * @param interval the wait before the next row
     * @param speedUp by how many per cent each wait is shorter than the one before
     */
    public record Pace(long interval, int speedUp) {
        public static final long SHORTEST = Time.SECOND / 2;
        public static final Pace NEVER = steady(Time.NEVER);
        public static final Pace SURVIVAL = new Pace(4 * Time.SECOND, 2);

        public static Pace steady(long interval) {
            return new Pace(interval, 0);
        }

        private Pace next() {
            return new Pace(Math.max(SHORTEST, interval * (100 - speedUp) / 100), speedUp);
        }
    }

    public RisingGarbage(Goal goal, int startingRows, Pace pace, GarbageHoles holes) {
        this(goal, startingRows, pace, pace.interval(), holes);
    }

    @Override
    public Goal begin(GoalContext context) {
        return new RisingGarbage(
                goal.begin(context), startingRows, pace, nextRowAt, holes.raise(startingRows, context));
    }

    @Override
    public long due() {
        return Math.min(goal.due(), nextRowAt);
    }

    @Override
    public Goal act(GoalContext context) {
        if (goal.due() <= nextRowAt) {
            return with(goal.act(context));
        }
        Pace next = pace.next();
        return new RisingGarbage(goal, startingRows, next, nextRowAt + next.interval(), holes.raise(1, context));
    }

    @Override
    public Goal afterLock(LineClear clear, GoalContext context) {
        return with(goal.afterLock(clear, context));
    }

    @Override
    public Outcome whenOutOfPieces() {
        return goal.whenOutOfPieces();
    }

    @Override
    public boolean clearsBoardOnTopOut() {
        return goal.clearsBoardOnTopOut();
    }

    @Override
    public long remaining(Snapshot game) {
        return goal.remaining(game);
    }

    private Goal with(Goal other) {
        return new RisingGarbage(other, startingRows, pace, nextRowAt, holes);
    }
}
