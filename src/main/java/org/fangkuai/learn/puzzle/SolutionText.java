package org.fangkuai.learn.puzzle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.position.Move;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * Writes and reads a solution. A move such as {@code Ts3,0*} has its piece, the initial of the way it faces, its
 * leftmost column and its lowest row, and then {@code *} for a T-spin or {@code +} for a mini.
 */
final class SolutionText {
    private static final Pattern MOVE =
            Pattern.compile("([IOTSZJL])([nesw])(\\d),(\\d\\d?)([+*]?)", Pattern.CASE_INSENSITIVE);
    private static final String FACINGS = "nesw";
    private static final Map<Spin, String> MARKS = Map.of(Spin.NONE, "", Spin.MINI, "+", Spin.FULL, "*");

    private final RotationSystem rotation;
    private final Map<String, Move> seen = new HashMap<>();
    private final Map<String, Cell> corners = new HashMap<>();

    SolutionText(RotationSystem rotation) {
        this.rotation = rotation;
    }

    static String format(List<Move> moves) {
        return moves.stream().map(SolutionText::format).collect(Collectors.joining(" "));
    }

    private static String format(Move move) {
        Placement placement = move.placement();
        Cell corner = Cell.corner(placement.cells());
        return placement.piece().name() + facing(placement.shape()) + corner.x() + "," + corner.y()
                + MARKS.get(move.spin());
    }

    /** The text does not say when to hold, because that follows from the order of the pieces. */
    List<Move> parse(List<String> words, List<Piece> queue) {
        List<Move> moves = new ArrayList<>();
        List<Piece> left = new ArrayList<>(queue);
        boolean holding = false;
        for (String word : words) {
            Move move = seen.computeIfAbsent(word, this::move);
            Placement placement = move.placement();
            int index = left.indexOf(placement.piece());
            if (index < 0 || index > 1) {
                throw new BadInputException("error.puzzle.piece", word);
            }
            int falling = holding ? 1 : 0;
            boolean hold = falling == left.size() || left.get(falling) != placement.piece();
            moves.add(new Move(placement, move.spin(), hold));
            holding |= hold;
            left.remove(index);
        }
        return moves;
    }

    private Move move(String word) {
        Matcher parts = MOVE.matcher(word);
        if (!parts.matches()) {
            throw new BadInputException("error.puzzle.move", Message.excerpt(word));
        }
        Piece piece = Piece.valueOf(parts.group(1).toUpperCase(Locale.ROOT));
        char facing = Character.toLowerCase(parts.group(2).charAt(0));
        Cell corner = new Cell(Integer.parseInt(parts.group(3)), Integer.parseInt(parts.group(4)));
        for (Shape shape : rotation.shapes()) {
            if (shape.piece() == piece && facing(shape) == facing) {
                Cell offset = corners.computeIfAbsent(word.substring(0, 2), name -> Cell.corner(shape.cells()));
                return new Move(
                        shape.at(corner.x() - offset.x(), corner.y() - offset.y()), spin(parts.group(5)), false);
            }
        }
        throw new BadInputException("error.puzzle.unreachable", word);
    }

    private static Spin spin(String mark) {
        return mark.isEmpty() ? Spin.NONE : mark.equals(MARKS.get(Spin.FULL)) ? Spin.FULL : Spin.MINI;
    }

    private static char facing(Shape shape) {
        return FACINGS.charAt(shape.orientation().ordinal());
    }
}
