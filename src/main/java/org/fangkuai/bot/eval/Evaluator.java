package org.fangkuai.bot.eval;

import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;

/**
 * Tells a search what moves and positions are worth. A line is worth the rewards of its moves, plus the value of the
 * position that it ends in. An evaluator belongs to one search, so it may keep working memory.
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

    /** The chance in 100 that a best-first search passes over a move to look at the next best. */
    int exploration();

    /** Whether the goal has been reached, so that nothing which follows matters. */
    default boolean isWon(SearchState after) {
        return false;
    }

    /** Whether the move that has just been played makes the goal fail. The search sees top-outs by itself. */
    default boolean isLost(SearchState after) {
        return false;
    }

    /** Says how freely the coming pieces can be moved. */
    default void setMovement(MovementLimit movement) {}
}
