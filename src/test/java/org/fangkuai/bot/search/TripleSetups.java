package org.fangkuai.bot.search;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.SeededRandom;

/** Makes boards on which a T-spin triple is more or less built. Self-play would hardly ever find one by chance. */
final class TripleSetups {
    private TripleSetups() {}

    static Board random(SeededRandom random) {
        int side = random.nextInt(2) == 0 ? 1 : -1;
        int well = (side == 1 ? 1 : 2) + random.nextInt(Board.WIDTH - 3);
        int unfinished = random.nextInt(4);
        List<Cell> cells = new ArrayList<>();
        int height = 3;
        for (int x = 0; x < Board.WIDTH; x++) {
            // Neighbouring columns mostly have the same height, as they do in real play.
            height = random.nextInt(2) == 0 ? height : 3 + random.nextInt(2) - random.nextInt(unfinished + 1);
            int fromWell = (x - well) * side;
            String column = switch (fromWell) {
                case -1 -> unfinished == 0 || random.nextInt(2) == 0 ? "XXXXX" : "X".repeat(2 + random.nextInt(3));
                case 0 -> "";
                case 1 -> "X.X";
                case 2 -> "XXX";
                default -> "X".repeat(height);
            };
            for (int y = 0; y < column.length(); y++) {
                if (column.charAt(y) == 'X') {
                    cells.add(new Cell(x, y));
                }
            }
        }
        if (cells.contains(new Cell(well - side, 4))) {
            cells.add(new Cell(well, 4));
        }
        return Board.EMPTY.with(cells, new Block(Piece.O, 0));
    }
}
