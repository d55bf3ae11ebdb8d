package org.fangkuai.ui.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Row;

/**
 * A few neighbouring rows of the stack. Each band has a layer of its own, so a piece that locks redraws only one or two.
 *
 * @param rows those that have blocks, from the bottom of the band up
 * @param dissolving whether the full rows are left out, because an effect paints them
 * @param stoneRows how many of the rows have turned to stone
 */
record BandPicture(int bottom, List<Row> rows, boolean dissolving, int stoneRows, Optional<Effect.FadedStack> faded) {
    static final int ROWS = 3;

    private static final double STONE = 0.72;

    /** Returns the bands that have blocks, from the floor up. */
    static List<BandPicture> allOf(BoardPicture picture) {
        Optional<Effect.Dissolve> dissolve = picture.effect(Effect.Dissolve.class);
        Board board = dissolve.map(Effect.Dissolve::filled).orElse(picture.board());
        double stone = picture.effect(Effect.Petrify.class)
                .map(Effect.Petrify::progress)
                .orElse(0.0);
        int stoneRows = (int) Math.ceil(stone * picture.shownRows());
        Optional<Effect.FadedStack> faded = picture.effect(Effect.FadedStack.class);
        int height = Math.min(board.height(), picture.shownRows());
        List<BandPicture> bands = new ArrayList<>();
        for (int bottom = 0; bottom < height; bottom += ROWS) {
            List<Row> rows = board.rows().subList(bottom, Math.min(height, bottom + ROWS));
            bands.add(new BandPicture(
                    bottom, rows, dissolve.isPresent(), Math.max(0, Math.min(ROWS, stoneRows - bottom)), faded));
        }
        return bands;
    }

    Area area() {
        return Area.ofRows(bottom, bottom + rows.size());
    }

    void paint(CellPainter cells, CellGrid grid, CellImages images) {
        BlockColours colours = cells.colours();
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            double top = grid.top(bottom + index);
            double stone = index < stoneRows ? STONE : 0;
            for (int column = 0; column < Board.WIDTH && !(dissolving && row.isFull()); column++) {
                double left = grid.left(column);
                row.blockAt(column).filter(block -> opacity(block) > 0).ifPresent(block -> {
                    cells.graphics().setGlobalAlpha(opacity(block));
                    images.block(
                            cells,
                            left,
                            top,
                            block,
                            colours.colour(block).interpolate(colours.colour("garbage"), stone));
                });
            }
        }
        cells.graphics().setGlobalAlpha(1);
    }

    private double opacity(Block block) {
        return faded.map(stack -> stack.opacities().getOrDefault(block.serial(), 0.0))
                .orElse(1.0);
    }
}
