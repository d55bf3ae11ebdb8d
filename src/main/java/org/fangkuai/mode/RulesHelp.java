package org.fangkuai.mode;

import org.fangkuai.text.Message;

/**
 * What the help says about a mode's rules.
 *
 * @param lowestLevel the level at which points have no factor
 * @param scoring how points are multiplied, and the ways to score without a clear
 * @param attack how spins and streaks add to the attack
 * @param levels how the level rises, and how fast pieces fall
 */
public record RulesHelp(int lowestLevel, Message scoring, Message attack, Message levels) {}
