package org.fangkuai.engine;

import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;

/**
 * What the player may change in the middle of a game.
 *
 * @param easiest the easiest difficulty used so far, under which the game is ranked
 */
public record LiveSettings(Difficulty difficulty, Difficulty easiest, Handling handling) {
    LiveSettings with(Difficulty other) {
        return new LiveSettings(other, easiest.easier(other), handling);
    }

    LiveSettings with(Handling other) {
        return new LiveSettings(difficulty, easiest, other);
    }
}
