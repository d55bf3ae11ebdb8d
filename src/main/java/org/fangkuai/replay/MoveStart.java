package org.fangkuai.replay;

import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Position;

/** The state of a game at the start of a move. */
public sealed interface MoveStart {
    Position position();

    Counters counters();

    /** Returns the number of garbage rows that were waiting to rise. */
    int incoming();

    /** Returns the lines left to clear in a race. The value is meaningless in any other game. */
    int linesLeft();

    /** A game at this point with the piece falling, to show it or to try key presses in it. */
    Snapshot game();

    /** The start of a move as a snapshot of its game. */
    record Recorded(Snapshot game) implements MoveStart {
        @Override
        public Position position() {
            return game.position();
        }

        @Override
        public Counters counters() {
            return game.counters();
        }

        @Override
        public int incoming() {
            return game.incoming().rows().size();
        }

        @Override
        public int linesLeft() {
            return game.remaining();
        }
    }
}
