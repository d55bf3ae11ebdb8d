package org.fangkuai.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.learn.puzzle.GamePuzzles;
import org.fangkuai.learn.puzzle.PuzzleText;
import org.fangkuai.replay.PlayedMove;

/** Prints the puzzles that are found in each game of some replay files, and how long that takes. */
public final class GamePuzzlesBenchmark {
    private GamePuzzlesBenchmark() {}

    public static void main(String[] files) throws IOException {
        for (String file : files) {
            for (NumberedGame game :
                    ReplayReader.read(Files.readAllBytes(Path.of(file))).games()) {
                List<PlayedMove> moves = game.moves();
                long start = System.nanoTime();
                List<GamePuzzles.Found> found = GamePuzzles.in(moves);
                System.out.printf(
                        Locale.ROOT,
                        "%s, game %d: %d moves, %d puzzles, %d ms%n",
                        Path.of(file).getFileName(),
                        game.number(),
                        moves.size(),
                        found.size(),
                        (System.nanoTime() - start) / 1_000_000);
                for (GamePuzzles.Found one : found) {
                    String line = PuzzleText.format(one.puzzle());
                    System.out.println("  move " + one.moveNumber() + " ("
                            + PuzzleText.parse(line).id() + "): " + line);
                }
            }
        }
    }
}
