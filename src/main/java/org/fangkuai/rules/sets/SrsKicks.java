package org.fangkuai.rules.sets;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Kicks;

/** The kick tables of SRS and SRS+, including those for 180° rotations. */
enum SrsKicks implements Kicks {
    MODERN,
    /** Always SRS+, whichever style the player has chosen. */
    TETRIO,
    /** Always SRS. A 180° rotation of any piece has only the one kick that it has for an I under SRS+. */
    JSTRIS;

    private static final int FIFTH_OFFSET = 4;
    private static final int MAX_LIFTS = 15;

    private static final Map<String, List<Cell>> JLSTZ = table("""
            N>E 0,0 -1,0 -1,1 0,-2 -1,-2
            E>N 0,0 1,0 1,-1 0,2 1,2
            E>S 0,0 1,0 1,-1 0,2 1,2
            S>E 0,0 -1,0 -1,1 0,-2 -1,-2
            S>W 0,0 1,0 1,1 0,-2 1,-2
            W>S 0,0 -1,0 -1,-1 0,2 -1,2
            W>N 0,0 -1,0 -1,-1 0,2 -1,2
            N>W 0,0 1,0 1,1 0,-2 1,-2
            N>S 0,0 0,1 1,1 -1,1 1,0 -1,0
            S>N 0,0 0,-1 -1,-1 1,-1 -1,0 1,0
            E>W 0,0 1,0 1,2 1,1 0,2 0,1
            W>E 0,0 -1,0 -1,2 -1,1 0,2 0,1
            """);
    private static final Map<String, List<Cell>> I_SRS = table("""
            N>E 0,0 -2,0 1,0 -2,-1 1,2
            E>N 0,0 2,0 -1,0 2,1 -1,-2
            E>S 0,0 -1,0 2,0 -1,2 2,-1
            S>E 0,0 1,0 -2,0 1,-2 -2,1
            S>W 0,0 2,0 -1,0 2,1 -1,-2
            W>S 0,0 -2,0 1,0 -2,-1 1,2
            W>N 0,0 1,0 -2,0 1,-2 -2,1
            N>W 0,0 -1,0 2,0 -1,2 2,-1
            """);
    private static final Map<String, List<Cell>> I_SRS_PLUS = table("""
            N>E 0,0 1,0 -2,0 -2,-1 1,2
            E>N 0,0 -1,0 2,0 -1,-2 2,1
            E>S 0,0 -1,0 2,0 -1,2 2,-1
            S>E 0,0 -2,0 1,0 -2,1 1,-2
            S>W 0,0 2,0 -1,0 2,1 -1,-2
            W>S 0,0 1,0 -2,0 1,2 -2,-1
            W>N 0,0 1,0 -2,0 1,-2 -2,1
            N>W 0,0 -1,0 2,0 2,-1 -1,2
            N>S 0,0 0,1
            S>N 0,0 0,-1
            E>W 0,0 1,0
            W>E 0,0 -1,0
            """);

    @Override
    public List<Cell> offsets(Shape from, Shape to, KickStyle style) {
        boolean halfTurn =
                Math.abs(from.orientation().ordinal() - to.orientation().ordinal()) == 2;
        if (this == JSTRIS && halfTurn && from.piece() != Piece.O) {
            return I_SRS_PLUS.getOrDefault(initial(from) + ">" + initial(to), IN_PLACE);
        }
        Map<String, List<Cell>> table = switch (from.piece()) {
            case O -> Map.of();
            case I -> this == TETRIO || (this == MODERN && style == KickStyle.SRS_PLUS) ? I_SRS_PLUS : I_SRS;
            default -> JLSTZ;
        };
        return table.getOrDefault(initial(from) + ">" + initial(to), IN_PLACE);
    }

    @Override
    public OptionalInt farKick() {
        return OptionalInt.of(FIFTH_OFFSET);
    }

    @Override
    public int maxLifts() {
        return MAX_LIFTS;
    }

    @Override
    public boolean expectsHalfTurns() {
        return this != MODERN;
    }

    private static char initial(Shape shape) {
        return shape.orientation().name().charAt(0);
    }

    private static Map<String, List<Cell>> table(String text) {
        return text.lines()
                .map(line -> line.split(" ", 2))
                .collect(Collectors.toUnmodifiableMap(line -> line[0], line -> Cell.parseAll(line[1])));
    }
}
