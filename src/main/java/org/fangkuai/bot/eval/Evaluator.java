package org.fangkuai.bot.eval;

import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;

/**
 * Scores moves and positions for a search. A sequence of moves is worth the sum of their rewards, plus the value of the
 * position that it ends in. An evaluator belongs to one search, so it may keep mutable state.
 */
public interface Evaluator {
    /** Makes an evaluator for the rules of a search. */
    @FunctionalInterface
    interface Factory {
        Evaluator create(MoveGenerators generators);
    }

    /** What a move earned. The move is a {@link MoveCode}, and has just been played in {@code after}. */
    float reward(SearchState after, int move);

    float value(SearchState at);

    /** Returns the percentage chance that a best-first search skips a move to explore the next best. */
    int exploration();

    /** Returns the factor by which everything counts less for each move that it lies further ahead. */
    default float discount() {
        return 1;
    }

    /** Changes a position by what the evaluator expects to happen between a move and the next piece. */
    default void afterMove(SearchState after) {}

    /** Whether the goal has been reached, so that later moves do not matter. */
    default boolean isWon(SearchState after) {
        return false;
    }

    /** Whether the move that has just been played makes the goal fail. The search sees top-outs by itself. */
    default boolean isLost(SearchState after) {
        return false;
    }

    /** Tells the evaluator how freely the upcoming pieces can be moved. */
    default void setMovement(MovementLimit movement) {}
}
