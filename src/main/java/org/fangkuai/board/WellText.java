package org.fangkuai.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/** A well as lines of text, from the top of the stack to the floor, with a dot for an empty cell. */
public final class WellText {
    private static final String GARBAGE = "X";

    private WellText() {}

    /** Any character but a dot fills its cell: a piece's letter with that piece, others with garbage. */
    public static Well parse(List<String> lines) {
        List<Row> rows = new ArrayList<>();
        for (String line : lines) {
            int[] characters = line.codePoints().toArray();
            if (characters.length != Well.WIDTH) {
                throw new BadInputException("error.rowWidth", rows.size() + 1, characters.length, Well.WIDTH);
            }
            Row row = Row.EMPTY;
            for (int x = 0; x < Well.WIDTH; x++) {
                row = characters[x] == '.' ? row : row.with(x, block(characters[x]));
            }
            rows.add(row);
        }
        Collections.reverse(rows);
        return new Well(rows);
    }

    /** The same, for a well that holds so many rows. */
    public static Well parse(List<String> lines, int rows) {
        Well well = parse(lines);
        if (well.height() > rows) {
            throw new BadInputException("error.tooHigh", well.height(), rows);
        }
        return well;
    }

    /** Letters in any case, which spaces or commas may part. */
    public static List<Piece> parsePieces(String text, int most) {
        String letters = text.replaceAll("(?U)[\\s,]", "");
        if (letters.length() > most) {
            throw new BadInputException("error.queueTooLong", most);
        }
        return letters.codePoints()
                .mapToObj(letter -> Names.parse(Character.toString(letter), Piece.ALL, Piece::name))
                .toList();
    }

    public static String formatPieces(List<Piece> pieces) {
        return pieces.stream().map(Piece::name).collect(Collectors.joining());
    }

    /** Filled cells are written as X. */
    public static List<String> format(Well well) {
        return format(well, block -> GARBAGE);
    }

    /** Filled cells are written as their pieces' letters, and garbage as X. */
    public static List<String> formatWithPieces(Well well) {
        return format(
                well, block -> block.piece() == null ? GARBAGE : block.piece().name());
    }

    private static List<String> format(Well well, Function<Block, String> letter) {
        List<String> lines = new ArrayList<>();
        for (int y = well.height() - 1; y >= 0; y--) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < Well.WIDTH; x++) {
                line.append(well.rows().get(y).blockAt(x).map(letter).orElse("."));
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
