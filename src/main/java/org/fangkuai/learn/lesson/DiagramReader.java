package org.fangkuai.learn.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Reads an example or a position: its pieces, its goal, its hint, and a picture in which digits mark the moves. */
final class DiagramReader {
    /** The keyword that a row of the picture is given, since it has none in the file. */
    static final String ROW = "row";

    private static final Pattern VALID_ROW = Pattern.compile("(?i)[.XIOTSZJL1-6]{10}");
    private static final Pattern ROW_CHARACTERS = Pattern.compile("(?i)[.XIOTSZJL0-9]+|.{10}");
    private static final Pattern DIGIT = Pattern.compile("[1-6]");

    /** The falling piece and the previews of the Modern rules. */
    private static final int MAX_PIECES = 6;

    private static final int CELLS_OF_A_PIECE = 4;

    private DiagramReader() {}

    /** Whether a word that stands alone on its line is meant as a row, even if it is a faulty one. */
    static boolean looksLikeRow(String word) {
        return ROW_CHARACTERS.matcher(word).matches();
    }

    static Diagram read(Section section) {
        section.allowOnly("pieces", "hold", "goal", "hint.en", "hint.zh", ROW);
        List<String> rows = section.all(ROW).stream().map(DiagramReader::row).toList();
        Board board = BoardText.parse(
                rows.stream().map(row -> DIGIT.matcher(row).replaceAll(".")).toList());
        if (board.fullRows() > 0) {
            throw section.heading().error(Message.of("error.lesson.fullRow"));
        }
        return new Diagram(
                section.heading(),
                board,
                section.required("pieces").parse(letters -> BoardText.parsePieces(letters, MAX_PIECES)),
                section.optional("hold")
                        .map(line -> line.parse(DiagramReader::isOn))
                        .orElse(false),
                section.required("goal").parse(GoalParser::parse),
                moves(section.heading(), rows),
                section.text("hint"));
    }

    private static boolean isOn(String value) {
        return Names.parse(value, List.of(true, false), on -> on ? "on" : "off");
    }

    private static String row(SourceLine line) {
        if (!VALID_ROW.matcher(line.value()).matches()) {
            throw line.error(Message.of("error.lesson.row", Message.excerpt(line.value())));
        }
        return line.value();
    }

    private static List<List<Cell>> moves(SourceLine heading, List<String> rows) {
        List<List<Cell>> moves = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < Board.WIDTH; x++) {
                int number = Character.digit(rows.get(rows.size() - 1 - y).charAt(x), 10);
                while (moves.size() < Math.max(1, number)) {
                    moves.add(new ArrayList<>());
                }
                if (number > 0) {
                    moves.get(number - 1).add(new Cell(x, y));
                }
            }
        }
        for (int index = 0; index < Math.max(1, moves.size()); index++) {
            if (moves.isEmpty() || moves.get(index).size() != CELLS_OF_A_PIECE) {
                throw heading.error(Message.of("error.lesson.digits", index + 1));
            }
        }
        return moves.stream().map(List::copyOf).toList();
    }
}
