package org.fangkuai.learn.puzzle;

/** How the first try went when a puzzle was shown, on an epoch day. */
public record PuzzleResult(String id, PuzzleTheme theme, int puzzleRating, boolean solved, long day) {}
