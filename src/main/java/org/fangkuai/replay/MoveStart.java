package org.fangkuai.replay;

import org.fangkuai.engine.Counters;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.LiveSettings;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Position;

/** How things stood when a piece was to be placed. */
public sealed interface MoveStart {
    Position position();

    Counters counters();

    /** The rows of garbage that waited. */
    int incoming();

    /** The lines that were left of a race. In any other game it means nothing. */
    int linesLeft();

    /** A game at this point with the piece falling, to show it or to try key presses in it. */
    Snapshot game();

    /** In a game that our engine played, where even the held keys are known. */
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

    /** In a game of which only the moves are known. */
    record Given(Position position, Counters counters, int incoming, int linesLeft, LiveSettings settings)
            implements MoveStart {
        @Override
        public Snapshot game() {
            return EditablePosition.of(position, counters, settings).start().snapshot();
        }
    }
}
