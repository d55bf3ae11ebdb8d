package org.fangkuai.ui.paint;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.rules.RuleSet;

/** Paints a board: the grid, stack, ghost and falling piece, with the effects under and over them. */
public final class BoardPainter {
    private final BoardPicture picture;
    private final BlockColours colours;
    private final CellGrid cellGrid;
    private final CellPainter cellPainter;

    private BoardPainter(Canvas canvas, Surface surface, BoardPicture picture) {
        this.picture = picture;
        colours = picture.colours();
        int rows = picture.shownRows();
        cellGrid = new CellGrid(rows, surface.floor(Math.min(surface.width() / Board.WIDTH, surface.height() / rows)));
        cellPainter = new CellPainter(surface.clear(canvas), surface, colours, cellGrid.size());
    }

    public static void attach(CanvasPane pane, ObservableValue<BoardPicture> picture) {
        pane.show(picture, (canvas, surface, shown) -> new BoardPainter(canvas, surface, shown).paint());
    }

    /** Returns the cell that is nearest to a point in a board's pane. */
    public static Cell cellAt(CanvasPane pane, RuleSet rules, double x, double y) {
        double size = pane.getWidth() / Board.WIDTH;
        return new Cell((int) Math.max(0, Math.min(Board.WIDTH - 1, x / size)), (int)
                Math.max(0, Math.min(BoardPicture.shownRows(rules) - 1, (pane.getHeight() - y) / size)));
    }

    private void paint() {
        EffectPainter effects = new EffectPainter(cellPainter, cellGrid, picture);
        grid();
        cellPainter.graphics().save();
        cellPainter.graphics().translate(0, cellPainter.surface().floor(picture.jolt()));
        effects.paintUnderStack();
        stack(picture.effects(Effect.Dissolve.class)
                .findAny()
                .map(Effect.Dissolve::filled)
                .orElse(picture.board()));
        effects.paintOverStack();
        cellPainter.graphics().restore();
        picture.ghost().ifPresent(this::ghost);
        picture.marks().forEach(new MarkPainter(cellPainter, cellGrid)::paint);
        picture.piece().ifPresent(this::piece);
        garbageMeter();
    }

    /** Paints the incoming garbage as a bar along the left wall, with one segment per row. */
    private void garbageMeter() {
        double notch = cellPainter.surface().stroke(2);
        double width = cellPainter.surface().stroke(cellGrid.size() / 4);
        for (int row = 0; row < Math.min(cellGrid.rows(), picture.incoming()); row++) {
            cellPainter.graphics().setFill(colours.colour("board"));
            cellPainter.graphics().fillRect(0, cellGrid.top(row), width + notch, cellGrid.size());
            cellPainter.graphics().setFill(colours.colour("danger"));
            cellPainter.graphics().fillRect(0, cellGrid.top(row) + notch, width, cellGrid.size() - notch);
        }
    }

    private void grid() {
        GraphicsContext graphics = cellPainter.graphics();
        int visible = picture.bounds().visibleRows();
        double line = cellPainter.surface().stroke(1);
        double top = cellGrid.top(visible - 1);
        if (colours.look().grid()) {
            graphics.setFill(colours.colour("grid"));
            for (int column = 1; column < Board.WIDTH; column++) {
                graphics.fillRect(cellGrid.left(column), top, line, visible * cellGrid.size());
            }
            for (int row = 0; row < visible - 1; row++) {
                graphics.fillRect(0, cellGrid.top(row), cellGrid.width(), line);
            }
        }
        if (cellGrid.rows() > visible) {
            graphics.setFill(colours.colour("line"));
            graphics.fillRect(0, top, cellGrid.width(), line);
        }
    }

    /** Paints the stack. Full rows are skipped while the dissolve effect paints them. */
    private void stack(Board board) {
        double stoneBelow = picture.effects(Effect.Petrify.class)
                        .mapToDouble(Effect.Petrify::progress)
                        .sum()
                * cellGrid.rows();
        boolean dissolving = picture.effects(Effect.Dissolve.class).findAny().isPresent();
        Optional<Effect.FadedStack> faded =
                picture.effects(Effect.FadedStack.class).findAny();
        for (int row = 0; row < Math.min(cellGrid.rows(), board.height()); row++) {
            Row line = board.rows().get(row);
            double top = cellGrid.top(row);
            double stone = row < stoneBelow ? 0.72 : 0;
            for (int column = 0; column < Board.WIDTH && !(dissolving && line.isFull()); column++) {
                double left = cellGrid.left(column);
                line.blockAt(column).ifPresent(block -> {
                    double opacity = faded.map(stack -> stack.opacities().getOrDefault(block.serial(), 0.0))
                            .orElse(1.0);
                    if (opacity > 0) {
                        // A block is drawn in several layers, whose opacities add up.
                        cellPainter.graphics().setGlobalAlpha(opacity * opacity);
                        cellPainter.block(
                                left, top, block, colours.colour(block).interpolate(colours.colour("garbage"), stone));
                    }
                });
            }
        }
        cellPainter.graphics().setGlobalAlpha(1);
    }

    private void ghost(Placement ghost) {
        Block block = new Block(ghost.piece(), picture.serial());
        ghost.cells().forEach(cell -> cellPainter.ghost(cellGrid.left(cell.x()), cellGrid.top(cell.y()), block));
    }

    private void piece(Placement piece) {
        Block block = new Block(piece.piece(), picture.serial());
        for (Cell cell : piece.cells()) {
            Color colour = picture.effects(Effect.Shimmer.class)
                    .findAny()
                    .map(shimmer -> shimmering(colours.colour(block), shimmer, cell.plus(-piece.x(), -piece.y())))
                    .orElse(colours.colour(block));
            cellPainter.block(cellGrid.left(cell.x()), cellGrid.top(cell.y()), block, colour);
        }
    }

    /** The shimmer is positioned relative to the piece, so that moving the piece causes no flicker. */
    private static Color shimmering(Color colour, Effect.Shimmer shimmer, Cell offset) {
        double wave = Math.sin(2 * Math.PI * (shimmer.progress() - (offset.x() - offset.y()) / 6.0));
        return colour.deriveColor(14 * wave, 1, 1, 1).interpolate(Color.WHITE, 0.2 + 0.2 * wave);
    }
}
