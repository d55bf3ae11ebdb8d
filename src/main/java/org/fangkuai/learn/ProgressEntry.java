package org.fangkuai.learn;

import java.util.List;
import org.fangkuai.learn.puzzle.PuzzleResult;

/** One thing that the player did in Learn. A day is counted from 1 January 1970, in the player's own time zone. */
public sealed interface ProgressEntry {
    record LessonDone(String lesson, long day) implements ProgressEntry {}

    /** The first try at a puzzle that was put to the player. */
    record PuzzleTried(PuzzleResult result) implements ProgressEntry {}

    record DailyPuzzleSolved(long day) implements ProgressEntry {}

    /** A round of an opener's drill, and whether the player asked to see more than the drill showed. */
    record OpenerTried(String opener, boolean built, boolean helped, long day) implements ProgressEntry {}

    /** One of the player's games was searched for puzzles. They are kept, since the game itself may be deleted. */
    record GameSearched(long game, List<OwnPuzzle> puzzles) implements ProgressEntry {
        public GameSearched {
            puzzles = List.copyOf(puzzles);
        }
    }
}
