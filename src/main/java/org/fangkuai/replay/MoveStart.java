package org.fangkuai.replay;

import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Position;

/**
 * The state of a game at the start of a move.
 *
 * @param game the game with the piece falling, to show it or to try key presses in it
 */
public record MoveStart(Snapshot game) {
    public Position position() {
        return game.position();
    }

    public Counters counters() {
        return game.counters();
    }

    /** Returns the number of garbage rows that were waiting to rise. */
    public int incoming() {
        return game.incoming().rows().size();
    }

    /** Returns the lines left to clear in a race. The value is meaningless in any other game. */
    public int linesLeft() {
        return game.remaining();
    }
}
