package org.fangkuai.coach;

import org.fangkuai.mode.Opening;
import org.fangkuai.replay.Turn;

/** A position in which the player went wrong, from the game with some id. */
public record Mistake(long game, Opening opening, Turn turn) {}
