package org.fangkuai.learn;

import org.fangkuai.learn.puzzle.Puzzle;

/** A puzzle from one of the player's games, with the id of that game's mode and the number of the move. */
public record OwnPuzzle(Puzzle puzzle, String mode, int move) {}
