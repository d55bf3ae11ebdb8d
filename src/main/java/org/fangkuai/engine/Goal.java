package org.fangkuai.engine;

import org.fangkuai.board.Board;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Time;

/** What a game is played for. A goal is a value: one that must remember something returns its successor. */
public interface Goal {
    /** Play until the stack reaches the top. */
    Goal ENDLESS = new Goal() {};

    /** What a goal may see and do. */
    interface GoalContext {
        Board board();

        Counters counters();

        /** A number from 0 to {@code sides - 1}, from the garbage stream. */
        int nextInt(int sides);

        /** Pushes a row of garbage in from below. */
        void raise(int hole);

        /** Ends the game as a success. */
        void finish();
    }

    default Goal begin(GoalContext context) {
        return this;
    }

    /** When the goal next acts by itself, counted from the end of the countdown. */
    default long due() {
        return Time.NEVER;
    }

    /** Called at the moment that was {@link #due()}. */
    default Goal act(GoalContext context) {
        return this;
    }

    default Goal afterLock(LineClear clear, GoalContext context) {
        return this;
    }

    /** Whether a loss only empties the well. */
    default boolean forgivesLoss() {
        return false;
    }

    /** The rows or the time that is left, for a goal that counts down. */
    default long remaining(Snapshot game) {
        return 0;
    }
}
