package org.fangkuai.replay;

import org.fangkuai.engine.Counters;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Event;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.stats.FinesseTracker;

/**
 * One piece of a game, from when the player first saw its position to its lock.
 *
 * @param number the move's number, counting from 1
 * @param before the state when the piece spawned, or when garbage last rose under it
 * @param finesse the presses that were spent on it
 * @param wins whether the lock reached the goal
 */
public record PlayedMove(int number, MoveStart before, Event.Locked lock, FinesseTracker finesse, boolean wins) {
    public Position position() {
        return before.position();
    }

    public Move played() {
        return position().moveTo(lock.piece(), lock.clear().spin());
    }

    /** The counters after the lock. Points for dropping the piece are not included. */
    public Counters countersAfter() {
        return before.counters().afterLock(lock.clear(), position().rules());
    }

    /** The position, to be played again without the game's goal. */
    public EditablePosition toRetry() {
        return EditablePosition.of(before.game()).withoutGoal();
    }

    /**
     * Whether the move can be played again. It cannot if garbage has filled the spawn position since the piece spawned.
     */
    public boolean canBeRetried() {
        return !toRetry().start().isOver();
    }

    /** The same position with another placement. */
    public PlayedMove retried(Event.Locked other, FinesseTracker presses) {
        return new PlayedMove(number, before, other, presses, false);
    }
}
