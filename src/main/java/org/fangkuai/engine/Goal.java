package org.fangkuai.engine;

import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Time;

/** What a game is played for. A goal is immutable: one that must remember something returns its successor. */
public interface Goal {
    /** Play until the stack reaches the top. */
    Goal ENDLESS = new Goal() {};

    /** Called once, before the first piece. */
    default Goal begin(GoalContext game) {
        return this;
    }

    /** When the goal next acts by itself, counted from the end of the countdown. */
    default long due() {
        return Time.NEVER;
    }

    /** Called at the moment that was {@link #due()}. */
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

    /** Whether a top-out only empties the board. */
    default boolean forgivesLoss() {
        return false;
    }

    /** The lines or the time that is left, for a goal that counts down. */
    default long remaining(Snapshot game) {
        return 0;
    }
}
