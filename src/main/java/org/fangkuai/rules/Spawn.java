package org.fangkuai.rules;

/**
 * Where a new piece's reference point appears.
 *
 * @param stepsDown whether it then moves one row down at once, if that is free
 * @param needsRoom whether an overlap there ends the game; if not, the piece may still move out of it
 */
public record Spawn(int x, int y, boolean stepsDown, boolean needsRoom) {}
