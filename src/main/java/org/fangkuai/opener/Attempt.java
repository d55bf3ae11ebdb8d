package org.fangkuai.opener;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.fangkuai.position.Move;

/**
 * An opener that a player built in a game, wholly or in part.
 *
 * @param moves the moves that followed the book, in order. A piece that the rest of the line does not use may go
 *     anywhere; its move is not among these, and does not leave the book.
 * @param departure present exactly if the result is {@link Result#LEFT}
 */
public record Attempt(
        Opener opener, boolean mirrored, List<BookMove> moves, Result result, Optional<Departure> departure) {
    public Attempt {
        moves = List.copyOf(moves);
    }

    /** How an attempt ended. */
    public enum Result {
        /** The player made the perfect clear that the opener sets up. */
        PERFECT_CLEAR,
        /** The player placed every piece that the book draws for a line. */
        FINISHED,
        /** The player left the book before the end of a line. */
        LEFT,
        /** The game ended, or its board was replaced, while the player was still following the book. */
        INTERRUPTED
    }

    /** A move that followed the book, by its number in the game, and the bag of the opener that it belongs to. */
    public record BookMove(int number, int bag) {}

    /**
     * The move with which the player left the book.
     *
     * @param bag the bag that was being built
     * @param bookMove a move that would have stayed in the book: with the same piece if that was possible, or else with
     *     the other piece that hold offered. It is empty if neither piece had a place.
     */
    public record Departure(int number, int bag, Optional<Move> bookMove) {}

    /** Returns the bag of the move with this number, or empty if that move did not follow this opener. */
    public OptionalInt bagOf(int number) {
        return moves.stream()
                .filter(move -> move.number() == number)
                .mapToInt(BookMove::bag)
                .findFirst();
    }
}
