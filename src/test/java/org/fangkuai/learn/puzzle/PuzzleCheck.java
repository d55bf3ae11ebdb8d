package org.fangkuai.learn.puzzle;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;

/** Proves each puzzle of a file by a full search, and prints its line with the computed rating and solution. */
public final class PuzzleCheck {
    private PuzzleCheck() {}

    public static void main(String[] arguments) throws IOException {
        try (InputStream in = Files.newInputStream(Path.of(arguments[0]))) {
            for (Puzzle puzzle :
                    PuzzleBook.read(arguments[0], in, PuzzleText::parse).puzzles()) {
                System.out.println(new PuzzleMiner(puzzle.task().setup(), Long.MAX_VALUE)
                        .prove(puzzle.theme(), puzzle.task())
                        .map(PuzzleText::format)
                        .orElseGet(() -> "# Not a good puzzle: " + PuzzleText.format(puzzle)));
            }
        } catch (BadInputException error) {
            System.err.println(Language.EN.say(error.reason()));
            System.exit(2);
        }
    }
}
