package org.fangkuai.ui.learn.puzzles;

import org.fangkuai.learn.puzzle.PuzzleTheme;

/** Which puzzles are put to the player. */
public sealed interface PuzzleSource {
    /** Those that are due, and then those near the player's rating. */
    record Mixed() implements PuzzleSource {}

    record OfTheme(PuzzleTheme theme) implements PuzzleSource {}

    /** The puzzle of one day. Mixed ones follow it. */
    record Daily(long day) implements PuzzleSource {}

    record OwnGames() implements PuzzleSource {}
}
