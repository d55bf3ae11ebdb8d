package org.fangkuai.ui.paint;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import org.fangkuai.board.Block;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.board.Well;

/** Paints a well: grid, stack, ghost, falling piece and effects. */
public final class WellPainter {
    private final WellPicture picture;
    private final Surface surface;
    private final GraphicsContext graphics;
    private final Brush brush;
    private final int rows;
    private final double size;

    private WellPainter(Canvas canvas, Surface surface, WellPicture picture) {
        this.picture = picture;
        this.surface = surface;
        graphics = surface.clear(canvas);
        rows = WellPicture.shownRows(picture.bounds());
        size = surface.floor(Math.min(surface.width() / Well.WIDTH, surface.height() / rows));
        brush = new Brush(graphics, surface, picture.appearance(), size);
    }

    /** Paints whenever the picture or the Canvas's size changes, and at no other time. */
    public static void attach(CanvasPane pane, Canvas canvas, ObservableValue<WellPicture> picture) {
        picture.subscribe(shown -> new WellPainter(canvas, pane.surface().get(), shown).paint());
        pane.surface().subscribe(surface -> new WellPainter(canvas, surface, picture.getValue()).paint());
    }

    private void paint() {
        grid();
        effects(Effect.Trail.class).forEach(this::trail);
        effects(Effect.Dissolve.class).findAny().ifPresentOrElse(this::dissolve, () -> stack(picture.well(), true));
        effects(Effect.Flash.class).forEach(this::flash);
        effects(Effect.Sweep.class).forEach(this::sweep);
        picture.ghost()
                .ifPresent(ghost ->
                        ghost.cells().forEach(cell -> brush.ghost(x(cell.x()), y(cell.y()), colour(ghost))));
        picture.piece()
                .ifPresent(piece ->
                        piece.cells().forEach(cell -> brush.block(x(cell.x()), y(cell.y()), colour(piece))));
    }

    private void grid() {
        int visible = picture.bounds().visibleRows();
        double line = surface.stroke(1);
        double top = y(visible - 1);
        graphics.setFill(brush.palette().get("grid"));
        for (int column = 1; column < Well.WIDTH; column++) {
            graphics.fillRect(x(column), top, line, visible * size);
        }
        for (int row = 0; row < visible - 1; row++) {
            graphics.fillRect(0, y(row), Well.WIDTH * size, line);
        }
        if (rows > visible) {
            graphics.setFill(brush.palette().get("line"));
            graphics.fillRect(0, top, Well.WIDTH * size, line);
        }
    }

    private void stack(Well well, boolean withFullRows) {
        for (int row = 0; row < Math.min(rows, well.height()); row++) {
            Row line = well.rows().get(row);
            double top = y(row);
            for (int column = 0; column < Well.WIDTH && (withFullRows || !line.isFull()); column++) {
                double left = x(column);
                line.blockAt(column).ifPresent(block -> brush.block(left, top, colour(block)));
            }
        }
    }

    /** The cells of a full row pale and shrink, from the middle outward. */
    private void dissolve(Effect.Dissolve effect) {
        stack(effect.filled(), false);
        fullRows(effect.filled()).forEach(row -> {
            for (int column = 0; column < Well.WIDTH; column++) {
                double fromMiddle = Math.abs(column - (Well.WIDTH - 1) / 2.0) / Well.WIDTH;
                double gone = Math.max(0, Math.min(1, (effect.progress() - fromMiddle) / 0.55));
                Color colour =
                        colour(effect.filled().rows().get(row).blockAt(column).orElseThrow());
                if (gone < 0.85) {
                    brush.sized(size * (1 - gone))
                            .block(
                                    x(column) + size * gone / 2,
                                    y(row) + size * gone / 2,
                                    colour.interpolate(glow(), 0.5));
                }
            }
        });
    }

    private void sweep(Effect.Sweep effect) {
        double left = 1 - effect.progress();
        graphics.setFill(glow().deriveColor(0, 1, 1, 0.45 * left));
        fullRows(effect.filled())
                .forEach(row -> graphics.fillRect(0, y(row) + size * (1 - left) / 2, Well.WIDTH * size, size * left));
    }

    private void flash(Effect.Flash effect) {
        for (Cell cell : effect.piece().cells()) {
            if (!picture.well().isFree(cell.x(), cell.y())) {
                brush.wash(x(cell.x()), y(cell.y()), glow(), 0.4 * (1 - effect.progress()));
            }
        }
    }

    private void trail(Effect.Trail effect) {
        double length = Math.min(effect.from().y() - effect.to().y(), 7) * size;
        Color colour = colour(effect.to()).deriveColor(0, 1, 1, 0.28 * (1 - effect.progress()));
        Map<Integer, Integer> tops =
                effect.to().cells().stream().collect(Collectors.toMap(Cell::x, Cell::y, Math::max));
        graphics.setFill(new LinearGradient(
                0,
                0,
                0,
                1,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0, colour.deriveColor(0, 1, 1, 0)),
                new Stop(1, colour)));
        tops.forEach((column, row) -> graphics.fillRect(x(column), y(row) - length, size, length));
    }

    private <E extends Effect> Stream<E> effects(Class<E> kind) {
        return picture.effects().stream().filter(kind::isInstance).map(kind::cast);
    }

    private static IntStream fullRows(Well well) {
        return IntStream.range(0, well.height())
                .filter(row -> well.rows().get(row).isFull());
    }

    private Color colour(Block block) {
        return brush.palette().of(block.piece());
    }

    private Color colour(Placement piece) {
        return brush.palette().of(piece.piece());
    }

    private Color glow() {
        return brush.palette().get("glow");
    }

    private double x(int column) {
        return column * size;
    }

    private double y(int row) {
        return (rows - 1 - row) * size;
    }
}
