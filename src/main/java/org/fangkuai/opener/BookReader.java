package org.fangkuai.opener;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Lines;
import org.fangkuai.text.Message;

/** Reads the text of an opener book. The manual's page on openers describes the format. */
final class BookReader {
    private static final Pattern OPENER = Pattern.compile("opener ([a-z0-9-]+)");
    private static final Pattern BAG = Pattern.compile("bag ([1-9])(?: (tss|tsd|tst))?(?: pc ([1-9][0-9]?))?");
    private static final Pattern ROWS = Pattern.compile("[.XIOTSZJL]{10}( [.XIOTSZJL]{10})*+");
    private static final List<String> SPINS = List.of("tss", "tsd", "tst");

    private final String source;

    private BookReader(String source) {
        this.source = source;
    }

    /** A line of the text without its comment, and with single spaces. */
    private record TextLine(int number, String text) {}

    /** Reads a book. An error names {@code source} and the line. */
    static OpenerBook read(String source, Reader reader) throws IOException {
        Lines lines = new Lines(reader);
        List<TextLine> kept = new ArrayList<>();
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            String text = line.get()
                    .replaceFirst("#.*", "")
                    .replaceAll("(?U)\\s+", " ")
                    .strip();
            if (!text.isEmpty()) {
                kept.add(new TextLine(lines.number(), text));
            }
        }
        return new BookReader(source).book(kept);
    }

    private OpenerBook book(List<TextLine> lines) {
        Map<String, Opener> openers = new LinkedHashMap<>();
        for (List<TextLine> section : sections(lines, "opener")) {
            TextLine heading = section.get(0);
            String id = match(OPENER, heading, "error.book.opener").group(1);
            if (openers.put(id, opener(id, section)) != null) {
                throw error(heading, Message.of("error.book.twice", id));
            }
        }
        return new OpenerBook(List.copyOf(openers.values()));
    }

    private Opener opener(String id, List<TextLine> section) {
        StageTree tree = new StageTree();
        sections(section.subList(1, section.size()), "bag").forEach(bag -> addPictures(bag, tree));
        try {
            return tree.toOpener(id);
        } catch (BadInputException e) {
            throw error(section.get(0), e.reason());
        }
    }

    private void addPictures(List<TextLine> section, StageTree tree) {
        TextLine heading = section.get(0);
        Matcher bag = match(BAG, heading, "error.book.bag");
        int spinLines = bag.group(2) == null ? 0 : SPINS.indexOf(bag.group(2)) + 1;
        int perfectClearLines = bag.group(3) == null ? 0 : Integer.parseInt(bag.group(3));
        List<Board> pictures = pictures(section.subList(1, section.size()));
        if (pictures.isEmpty()) {
            throw error(heading, Message.of("error.book.noPicture"));
        }
        for (int index = 0; index < pictures.size(); index++) {
            try {
                tree.add(Stage.of(Integer.parseInt(bag.group(1)), pictures.get(index), spinLines, perfectClearLines));
            } catch (BadInputException e) {
                throw error(heading, Message.of("error.book.picture", index + 1, e.reason()));
            }
        }
    }

    /** Reads the pictures that stand side by side in some lines. */
    private List<Board> pictures(List<TextLine> lines) {
        List<List<String>> rows = new ArrayList<>();
        for (TextLine line : lines) {
            List<String> row =
                    List.of(match(ROWS, line, "error.book.row").group().split(" ", -1));
            rows.add(row);
            if (row.size() != rows.get(0).size()) {
                throw error(
                        line,
                        Message.of(
                                "error.book.rowCount", row.size(), rows.get(0).size()));
            }
        }
        return IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).size())
                .mapToObj(index ->
                        BoardText.parse(rows.stream().map(row -> row.get(index)).toList()))
                .toList();
    }

    /** Splits lines before each one that begins with a word. */
    private static List<List<TextLine>> sections(List<TextLine> lines, String word) {
        List<List<TextLine>> sections = new ArrayList<>();
        for (TextLine line : lines) {
            if (sections.isEmpty() || line.text().startsWith(word)) {
                sections.add(new ArrayList<>());
            }
            sections.get(sections.size() - 1).add(line);
        }
        return sections;
    }

    private Matcher match(Pattern pattern, TextLine line, String errorKey) {
        Matcher matcher = pattern.matcher(line.text());
        if (!matcher.matches()) {
            throw error(line, Message.of(errorKey, Message.excerpt(line.text())));
        }
        return matcher;
    }

    private BadInputException error(TextLine line, Message reason) {
        return new BadInputException("error.atLine", source, line.number(), reason);
    }
}
