package org.fangkuai.engine;

import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.RuleSet;

/**
 * Everything that is fixed before a game begins.
 *
 * @param countdown the time before the first piece
 * @param undoLimit how many moves in a row the player may take back
 */
public record GameConfig(
        RuleSet rules, Goal goal, long countdown, long seed, Difficulty difficulty, Handling handling, int undoLimit) {}
