package org.fangkuai.engine;

import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;

/**
 * What the player may change in the middle of a game.
 *
 * @param easiest the easiest difficulty used so far, under which the game is ranked
 */
public record Preferences(Difficulty difficulty, Difficulty easiest, Handling handling) {
    Preferences with(Difficulty other) {
        return new Preferences(other, easiest.easier(other), handling);
    }

    Preferences with(Handling other) {
        return new Preferences(difficulty, easiest, other);
    }
}
