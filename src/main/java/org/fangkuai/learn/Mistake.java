package org.fangkuai.learn;

import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.PlayedMove;

/** A move that the player got wrong, with the id and the start of its game. */
public record Mistake(long game, GameStart gameStart, PlayedMove playedMove) {}
