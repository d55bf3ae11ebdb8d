package org.fangkuai.learn;

import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.PlayedMove;

/** A position in which the player went wrong, from the game with some id. */
public record Mistake(long game, GameStart gameStart, PlayedMove playedMove) {}
