package org.fangkuai.engine;

import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Time;

/**
 * What the player is trying to achieve, which decides when the game ends. A goal is immutable, so a goal with state
 * returns an updated copy from its callbacks.
 */
public interface Goal {
    /** Play until the stack reaches the top. */
    Goal ENDLESS = new Goal() {};

    /** Called once, before the first piece. */
    default Goal begin(GoalContext game) {
        return this;
    }

    /** Returns when {@link #act} should next be called, counted from the end of the countdown. */
    default long due() {
        return Time.NEVER;
    }

    /** Called when the time that {@link #due()} returned is reached. */
    default Goal act(GoalContext game) {
        return this;
    }

    /** Called when a piece has locked and its lines have gone, before the next piece comes. */
    default Goal afterLock(LineClear clear, GoalContext game) {
        return this;
    }

    /** How the game ends if its pieces run out. */
    default Outcome whenOutOfPieces() {
        return Outcome.FAILED;
    }

    /** Whether a top-out empties the board instead of ending the game. */
    default boolean clearsBoardOnTopOut() {
        return false;
    }

    /** The lines or the time that is left, for a goal that counts down. */
    default long remaining(Snapshot game) {
        return 0;
    }
}
