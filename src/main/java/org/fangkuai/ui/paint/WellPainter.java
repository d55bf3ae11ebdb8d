package org.fangkuai.ui.paint;

import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.fangkuai.board.Block;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.board.Well;
import org.fangkuai.rules.Bounds;

/** Paints a well: grid, stack, ghost and falling piece, with the effects under and over them. */
public final class WellPainter {
    private final WellPicture picture;
    private final Skin skin;
    private final Lattice lattice;
    private final Brush brush;

    private WellPainter(Canvas canvas, Surface surface, WellPicture picture) {
        this.picture = picture;
        skin = picture.skin();
        int rows = WellPicture.shownRows(picture.bounds());
        lattice = new Lattice(rows, surface.floor(Math.min(surface.width() / Well.WIDTH, surface.height() / rows)));
        brush = new Brush(surface.clear(canvas), surface, skin, lattice.size());
    }

    public static void attach(CanvasPane pane, ObservableValue<WellPicture> picture) {
        pane.show(picture, (canvas, surface, shown) -> new WellPainter(canvas, surface, shown).paint());
    }

    /** The cell that is nearest to a point of a well's pane. */
    public static Cell cellAt(CanvasPane pane, Bounds bounds, double x, double y) {
        double size = pane.getWidth() / Well.WIDTH;
        return new Cell((int) Math.max(0, Math.min(Well.WIDTH - 1, x / size)), (int)
                Math.max(0, Math.min(WellPicture.shownRows(bounds) - 1, (pane.getHeight() - y) / size)));
    }

    private void paint() {
        EffectPainter effects = new EffectPainter(brush, lattice, picture);
        grid();
        brush.graphics().save();
        brush.graphics().translate(0, brush.surface().floor(picture.jolt()));
        effects.paintUnderStack();
        stack(picture.effects(Effect.Dissolve.class)
                .findAny()
                .map(Effect.Dissolve::filled)
                .orElse(picture.well()));
        effects.paintOverStack();
        brush.graphics().restore();
        picture.ghost().ifPresent(this::ghost);
        picture.marks().forEach(new MarkPainter(brush, lattice)::paint);
        picture.piece().ifPresent(this::piece);
        meter();
    }

    /** The garbage that waits, as a bar up the left wall with a notch for each row. */
    private void meter() {
        double notch = brush.surface().stroke(2);
        double width = brush.surface().stroke(lattice.size() / 4);
        for (int row = 0; row < Math.min(lattice.rows(), picture.incoming()); row++) {
            brush.graphics().setFill(skin.colour("well"));
            brush.graphics().fillRect(0, lattice.top(row), width + notch, lattice.size());
            brush.graphics().setFill(skin.colour("danger"));
            brush.graphics().fillRect(0, lattice.top(row) + notch, width, lattice.size() - notch);
        }
    }

    private void grid() {
        GraphicsContext graphics = brush.graphics();
        int visible = picture.bounds().visibleRows();
        double line = brush.surface().stroke(1);
        double top = lattice.top(visible - 1);
        if (skin.look().grid()) {
            graphics.setFill(skin.colour("grid"));
            for (int column = 1; column < Well.WIDTH; column++) {
                graphics.fillRect(lattice.left(column), top, line, visible * lattice.size());
            }
            for (int row = 0; row < visible - 1; row++) {
                graphics.fillRect(0, lattice.top(row), lattice.width(), line);
            }
        }
        if (lattice.rows() > visible) {
            graphics.setFill(skin.colour("line"));
            graphics.fillRect(0, top, lattice.width(), line);
        }
    }

    /** Full rows are left to the effect that dissolves them. */
    private void stack(Well well) {
        double stoneBelow = picture.effects(Effect.Petrify.class)
                        .mapToDouble(Effect.Petrify::progress)
                        .sum()
                * lattice.rows();
        boolean dissolving = picture.effects(Effect.Dissolve.class).findAny().isPresent();
        for (int row = 0; row < Math.min(lattice.rows(), well.height()); row++) {
            Row line = well.rows().get(row);
            double top = lattice.top(row);
            double stone = row < stoneBelow ? 0.72 : 0;
            for (int column = 0; column < Well.WIDTH && !(dissolving && line.isFull()); column++) {
                double left = lattice.left(column);
                line.blockAt(column)
                        .ifPresent(block -> brush.block(
                                left, top, block, skin.colour(block).interpolate(skin.colour("garbage"), stone)));
            }
        }
    }

    private void ghost(Placement ghost) {
        Block block = new Block(ghost.piece(), picture.serial());
        ghost.cells().forEach(cell -> brush.ghost(lattice.left(cell.x()), lattice.top(cell.y()), block));
    }

    private void piece(Placement piece) {
        Block block = new Block(piece.piece(), picture.serial());
        for (Cell cell : piece.cells()) {
            Color colour = picture.effects(Effect.Shimmer.class)
                    .findAny()
                    .map(shimmer -> shimmering(skin.colour(block), shimmer, cell.plus(-piece.x(), -piece.y())))
                    .orElse(skin.colour(block));
            brush.block(lattice.left(cell.x()), lattice.top(cell.y()), block, colour);
        }
    }

    /** The wave is fixed to the piece, so that moving it makes no flicker. */
    private static Color shimmering(Color colour, Effect.Shimmer shimmer, Cell offset) {
        double wave = Math.sin(2 * Math.PI * (shimmer.progress() - (offset.x() - offset.y()) / 6.0));
        return colour.deriveColor(14 * wave, 1, 1, 1).interpolate(Color.WHITE, 0.2 + 0.2 * wave);
    }
}
