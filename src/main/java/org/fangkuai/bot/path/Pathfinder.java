package org.fangkuai.bot.path;

import java.util.List;
import java.util.Optional;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Timing;

/** Finds the moves that the falling piece can make, and the key presses for each. */
public interface Pathfinder {
    /** The pathfinder for a game's timing. A piece must be falling. */
    static Pathfinder of(Snapshot game, MoveGenerators generators, InputSpeed speed) {
        return game.rules().timing() instanceof Timing.Framed framed
                ? new FramePathfinder(game, framed, generators, speed)
                : new ContinuousPathfinder(game, generators, speed);
    }

    /** Whether the keys that are down when a piece spawns decide what it can reach, as a console's charged shift does. */
    static boolean dependsOnHeldKeys(RuleSet rules) {
        return rules.timing() instanceof Timing.Framed;
    }

    List<Move> moves();

    /** Returns the moves that a person could make at the current gravity and handling. */
    default List<Move> humanMoves() {
        return moves();
    }

    /** Returns presses that make this move, verified on a copy of the game, or empty if none are found. */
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
