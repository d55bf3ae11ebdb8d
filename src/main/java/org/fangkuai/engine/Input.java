package org.fangkuai.engine;

import org.fangkuai.rules.Button;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;

/** Anything from outside that changes the course of a game. */
public sealed interface Input {
    record Press(Button button) implements Input {}

    record Release(Button button) implements Input {}

    /** All buttons go up at once, as at a pause, so that none takes over from another. */
    record ReleaseAll() implements Input {}

    record SetDifficulty(Difficulty difficulty) implements Input {}

    record SetHandling(Handling handling) implements Input {}

    /** An opponent sends rows of garbage. */
    record Attack(int rows) implements Input {}

    /** An input for the second well of a match. A game alone ignores it. */
    record Rival(Input input) implements Input {}

    /** The player ends the game. */
    record End() implements Input {}
}
