package org.fangkuai.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/**
 * Converts a board to and from lines of text, from the top of the stack down to the floor, with a dot for an empty
 * cell.
 */
public final class BoardText {
    private static final String GARBAGE = "X";

    private BoardText() {}

    /**
     * Parses a board. A dot is an empty cell, a piece's letter is a block of that piece, and any other character is
     * garbage.
     */
    public static Board parse(List<String> lines) {
        List<Row> rows = new ArrayList<>();
        for (String line : lines) {
            int[] characters = line.codePoints().toArray();
            if (characters.length != Board.WIDTH) {
                throw new BadInputException("error.rowWidth", rows.size() + 1, characters.length, Board.WIDTH);
            }
            Row row = Row.EMPTY;
            for (int x = 0; x < Board.WIDTH; x++) {
                row = characters[x] == '.' ? row : row.with(x, block(characters[x]));
            }
            rows.add(row);
        }
        Collections.reverse(rows);
        return new Board(rows);
    }

    /** Parses a board, and refuses one that is higher than {@code rows}. */
    public static Board parse(List<String> lines, int rows) {
        Board board = parse(lines);
        if (board.height() > rows) {
            throw new BadInputException("error.tooHigh", board.height(), rows);
        }
        return board;
    }

    /** Parses piece letters in either case. Spaces and commas between them are ignored. */
    public static List<Piece> parsePieces(String text, int max) {
        String letters = text.replaceAll("(?U)[\\s,]", "");
        if (letters.length() > max) {
            throw new BadInputException("error.queueTooLong", max);
        }
        return letters.codePoints()
                .mapToObj(letter -> Names.parse(Character.toString(letter), Piece.ALL, Piece::name))
                .toList();
    }

    public static String formatPieces(List<Piece> pieces) {
        return pieces.stream().map(Piece::name).collect(Collectors.joining());
    }

    /** Filled cells are written as X. */
    public static List<String> format(Board board) {
        return format(board, block -> GARBAGE);
    }

    /** Filled cells are written as their pieces' letters, and garbage as X. */
    public static List<String> formatWithPieces(Board board) {
        return format(
                board, block -> block.piece() == null ? GARBAGE : block.piece().name());
    }

    private static List<String> format(Board board, Function<Block, String> letter) {
        List<String> lines = new ArrayList<>();
        for (int y = board.height() - 1; y >= 0; y--) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < Board.WIDTH; x++) {
                line.append(board.rows().get(y).blockAt(x).map(letter).orElse("."));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private static Block block(int character) {
        return Piece.ALL.stream()
                .filter(piece -> piece.name().charAt(0) == Character.toUpperCase(character))
                .map(piece -> new Block(piece, 0))
                .findFirst()
                .orElse(Block.GARBAGE);
    }
}
