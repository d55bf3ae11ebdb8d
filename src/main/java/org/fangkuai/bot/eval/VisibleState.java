package org.fangkuai.bot.eval;

import org.fangkuai.engine.Snapshot;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Position;

/**
 * What a player knows when a piece is to be placed.
 *
 * @param incoming the rows of garbage that wait
 * @param linesLeft the lines that end a race; in any other game it means nothing
 */
public record VisibleState(Position position, int incoming, int linesLeft, MovementLimit movement) {
    /** A position with no garbage, no goal and no hurry. */
    public static VisibleState of(Position position) {
        return new VisibleState(position, 0, 0, new MovementLimit.Free());
    }

    public static VisibleState of(Snapshot game, MovementLimit movement) {
        return new VisibleState(game.position(), game.incoming().rows().size(), game.remaining(), movement);
    }
}
