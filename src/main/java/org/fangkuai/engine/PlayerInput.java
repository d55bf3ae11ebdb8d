package org.fangkuai.engine;

import org.fangkuai.rules.Button;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;

/** What the player of a board can do. */
public sealed interface PlayerInput extends Input {
    record Press(Button button) implements PlayerInput {}

    record Release(Button button) implements PlayerInput {}

    /** Releases all buttons at once, as on a pause, so that a held Left or Right does not take over from the other. */
    record ReleaseAll() implements PlayerInput {}

    record SetDifficulty(Difficulty difficulty) implements PlayerInput {}

    record SetHandling(Handling handling) implements PlayerInput {}

    /** Takes back the last move. It does nothing in a game without undo. */
    record Undo() implements PlayerInput {}

    /** The player ends the game. */
    record End() implements PlayerInput {}
}
