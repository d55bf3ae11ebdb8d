package org.fangkuai.ui.paint;

import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;

/**
 * The part of a board's picture that seldom changes: the grid, the stack and the marks.
 *
 * @param dissolving whether the full rows are left out, because an effect paints them
 * @param stoneRows how many rows have turned to stone, from the floor up
 */
record StackPicture(
        int visibleRows,
        Board board,
        boolean dissolving,
        int stoneRows,
        Optional<Effect.Danger> danger,
        Optional<Effect.FadedStack> faded,
        List<Mark> marks) {
    private static final double STONE = 0.72;

    static StackPicture of(BoardPicture picture) {
        Optional<Effect.Dissolve> dissolve = picture.effect(Effect.Dissolve.class);
        double stone = picture.effect(Effect.Petrify.class)
                .map(Effect.Petrify::progress)
                .orElse(0.0);
        return new StackPicture(
                picture.bounds().visibleRows(),
                dissolve.map(Effect.Dissolve::filled).orElse(picture.board()),
                dissolve.isPresent(),
                (int) Math.ceil(stone * picture.shownRows()),
                picture.effect(Effect.Danger.class),
                picture.effect(Effect.FadedStack.class),
                picture.marks());
    }

    void paint(CellPainter cells, CellGrid grid, CellImages images) {
        paintGrid(cells, grid);
        danger.ifPresent(glow -> new EffectPainter(cells, grid, images, board).danger(glow, visibleRows));
        for (int row = 0; row < Math.min(grid.rows(), board.height()); row++) {
            if (!(dissolving && board.rows().get(row).isFull())) {
                paintRow(cells, grid, images, row);
            }
        }
        cells.graphics().setGlobalAlpha(1);
        marks.forEach(new MarkPainter(cells, grid)::paint);
    }

    private void paintGrid(CellPainter cells, CellGrid grid) {
        GraphicsContext graphics = cells.graphics();
        double line = cells.surface().stroke(1);
        double top = grid.top(visibleRows - 1);
        if (cells.colours().look().grid()) {
            graphics.setFill(cells.colours().colour("grid"));
            for (int column = 1; column < Board.WIDTH; column++) {
                graphics.fillRect(grid.left(column), top, line, visibleRows * grid.size());
            }
            for (int row = 0; row < visibleRows - 1; row++) {
                graphics.fillRect(0, grid.top(row), grid.width(), line);
            }
        }
        if (grid.rows() > visibleRows) {
            graphics.setFill(cells.colours().colour("line"));
            graphics.fillRect(0, top, grid.width(), line);
        }
    }

    private void paintRow(CellPainter cells, CellGrid grid, CellImages images, int row) {
        BlockColours colours = cells.colours();
        for (int column = 0; column < Board.WIDTH; column++) {
            double left = grid.left(column);
            board.rows()
                    .get(row)
                    .blockAt(column)
                    .filter(block -> opacity(block) > 0)
                    .ifPresent(block -> {
                        Color colour = colours.colour(block)
                                .interpolate(colours.colour("garbage"), row < stoneRows ? STONE : 0);
                        cells.graphics().setGlobalAlpha(opacity(block));
                        images.block(cells, left, grid.top(row), block, colour);
                    });
        }
    }

    private double opacity(Block block) {
        return faded.map(stack -> stack.opacities().getOrDefault(block.serial(), 0.0))
                .orElse(1.0);
    }
}
