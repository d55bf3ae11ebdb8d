package org.fangkuai.bot.path;

import java.util.List;
import java.util.Optional;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;

/** What can be done with the falling piece, and how. */
public interface Pathfinder {
    List<Move> moves();

    /** Those of the moves that a person can make at the present gravity and handling. */
    default List<Move> movesByHand() {
        return moves();
    }

    /** Presses that have been tried on a copy of the game, if any make this move. */
    Optional<Route> route(Move move);

    /** How the pieces after this one can be expected to move. */
    MovementLimit movement();

    /** The route of the first move that has one. */
    default Optional<Route> firstOf(List<Move> wanted) {
        return wanted.stream()
                .map(this::route)
                .filter(Optional::isPresent)
                .findFirst()
                .orElse(Optional.empty());
    }
}
