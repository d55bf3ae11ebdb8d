package org.fangkuai.learn.puzzle;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Lines;
import org.fangkuai.text.TextInput;

/** The puzzles that come with Fangkuai, in the order of their file. */
public record PuzzleBook(List<Puzzle> puzzles) {
    static final String FILE = "puzzles.txt";
    static final int MIN_DAILY_RATING = 900;
    static final int MAX_DAILY_RATING = 1600;

    /** A theme's daily puzzles are dealt into this many groups, which take turns. So none returns within 360 days. */
    static final int DAILY_GROUPS = 40;

    public PuzzleBook {
        puzzles = List.copyOf(puzzles);
    }

    /** The built-in book, which is read when it is first asked for. */
    public static PuzzleBook standard() {
        return Standard.BOOK;
    }

    /** Reads a puzzle from each line, up to a {@code #}. An error names the file and the line. */
    static PuzzleBook read(String file, InputStream in, Function<String, Puzzle> parser) throws IOException {
        Lines lines = new Lines(TextInput.open(in));
        Map<String, Puzzle> puzzles = new LinkedHashMap<>();
        try {
            for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
                String text = line.get().split("#", 2)[0];
                if (!text.isBlank()) {
                    Puzzle puzzle = parser.apply(text);
                    if (puzzles.put(puzzle.id(), puzzle) != null) {
                        throw new BadInputException("error.puzzle.repeated");
                    }
                }
            }
        } catch (BadInputException error) {
            throw new BadInputException("error.atLine", file, Integer.toString(lines.number()), error.reason());
        }
        return new PuzzleBook(List.copyOf(puzzles.values()));
    }

    public Optional<Puzzle> find(String id) {
        return puzzles.stream().filter(puzzle -> puzzle.id().equals(id)).findFirst();
    }

    /**
     * Returns the puzzle of an epoch day. The themes take turns. Within the day's group the highest hash wins, so a
     * puzzle that is added to the end of the book changes only the days that it wins.
     */
    public Puzzle daily(long day) {
        PuzzleTheme theme = PuzzleTheme.ALL.get(Math.floorMod(day, PuzzleTheme.ALL.size()));
        List<Puzzle> middling = puzzles.stream()
                .filter(puzzle -> puzzle.theme() == theme)
                .filter(puzzle -> puzzle.rating() >= MIN_DAILY_RATING && puzzle.rating() <= MAX_DAILY_RATING)
                .toList();
        List<Puzzle> pool = middling.isEmpty() ? puzzles : middling;
        int group = Math.floorMod(Math.floorDiv(day, PuzzleTheme.ALL.size()), Math.min(DAILY_GROUPS, pool.size()));
        return IntStream.range(0, pool.size())
                .filter(index -> index % DAILY_GROUPS == group)
                .mapToObj(pool::get)
                .max(Comparator.comparingLong(puzzle -> StableHash.of(day, puzzle.id())))
                .orElseThrow();
    }

    private static final class Standard {
        static final PuzzleBook BOOK = load();

        /** The tests prove every solution, so loading does not. */
        private static PuzzleBook load() {
            try (InputStream in = requireNonNull(PuzzleBook.class.getResourceAsStream(FILE))) {
                return read(FILE, in, new PuzzleReader()::read);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
