package org.fangkuai.learn.puzzle;

import java.util.List;
import java.util.function.ToIntFunction;
import org.fangkuai.rules.SeededRandom;

/** A player of fixed skill, who solves a puzzle with the chance that the Elo formula gives. */
public final class SimulatedPlayer {
    private static final int PUZZLES_PER_DAY = 20;

    private SimulatedPlayer() {}

    /** Plays the puzzles that the book offers, until {@code count} different ones have been tried. */
    public static PuzzleProgress play(ToIntFunction<PuzzleTheme> skill, int count, long seed) {
        SeededRandom random = SeededRandom.of(seed, SeededRandom.Stream.MISDROPS);
        PuzzleProgress progress = PuzzleProgress.of(List.of());
        for (int turn = 0; progress.tried() < count; turn++) {
            long day = progress.tried() / PUZZLES_PER_DAY;
            Puzzle puzzle = progress.next(PuzzleBook.standard().puzzles(), day, seed * count + turn)
                    .orElseThrow();
            double chance = 1 / (1 + Math.pow(10, (puzzle.rating() - skill.applyAsInt(puzzle.theme())) / 400.0));
            progress = progress.after(
                    new PuzzleResult(puzzle.id(), puzzle.theme(), puzzle.rating(), random.nextDouble() < chance, day));
        }
        return progress;
    }
}
