package org.fangkuai.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The state at the start of each of the latest moves, so that they can be taken back.
 *
 * @param limit how many moves in a row can be taken back; 0 in a game without undo
 * @param starts the oldest first, and last the start of the move that is being played
 */
public record UndoHistory<T>(int limit, List<T> starts) {
    /** The limit in every game that has undo. Replays depend on it, so it must never change. */
    public static final int MAX_MOVES = 100;

    public UndoHistory {
        starts = List.copyOf(starts);
    }

    /** The history of a game without undo, which stays empty. */
    public static <T> UndoHistory<T> none() {
        return of(0);
    }

    public static <T> UndoHistory<T> of(int limit) {
        return new UndoHistory<>(limit, List.of());
    }

    public boolean canUndo() {
        return starts.size() > 1;
    }

    /** The state at the start of the move that is being played. */
    public T current() {
        return starts.get(starts.size() - 1);
    }

    /** Returns the history after a new move has begun. */
    public UndoHistory<T> plus(T start) {
        if (limit == 0) {
            return this;
        }
        List<T> kept = new ArrayList<>(starts.subList(Math.max(0, starts.size() - limit), starts.size()));
        kept.add(start);
        return new UndoHistory<>(limit, kept);
    }

    /** Returns the history in which the previous move is being played again. */
    public UndoHistory<T> undone() {
        return new UndoHistory<>(limit, starts.subList(0, starts.size() - 1));
    }

    UndoHistory<T> withCurrent(UnaryOperator<T> change) {
        return starts.isEmpty() ? this : undone().plus(change.apply(current()));
    }
}
