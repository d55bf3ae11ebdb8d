package org.fangkuai.ui.paint;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.transform.Transform;
import org.fangkuai.board.Block;
import org.fangkuai.board.Piece;
import org.fangkuai.ui.theme.Appearance;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an image of each kind of cell. Without a graphics card, copying an image is several times as fast as filling
 * the rounded shapes that make up a cell.
 */
final class CellImages {
    private enum Use {
        BLOCK,
        GHOST,
        FLASH
    }

    private record Kind(@Nullable Piece piece, Color colour, Use use) {}

    /** What all of the images were painted for. */
    private record Style(Appearance appearance, Surface cell) {}

    /** A board changes its size when a game ends, so the images of the previous style are kept too. */
    private Map<Kind, Image> images = new HashMap<>();

    private Map<Kind, Image> previousImages = new HashMap<>();
    private @Nullable Style style;
    private @Nullable Style previousStyle;

    void block(CellPainter painter, double x, double y, Block block, Color colour) {
        copy(painter, x, y, new Kind(block.piece(), colour, Use.BLOCK), cell -> cell.block(0, 0, block, colour));
    }

    void ghost(CellPainter painter, double x, double y, Block block) {
        Color colour = painter.colours().colour(block);
        copy(painter, x, y, new Kind(block.piece(), colour, Use.GHOST), cell -> cell.ghost(0, 0, block));
    }

    void flash(CellPainter painter, double x, double y) {
        copy(painter, x, y, new Kind(null, Color.WHITE, Use.FLASH), cell -> cell.tint(0, 0, Color.WHITE, 1));
    }

    private void copy(CellPainter painter, double x, double y, Kind kind, Consumer<CellPainter> paint) {
        double size = painter.size();
        Style wanted =
                new Style(painter.colours().appearance(), painter.surface().resized(size, size));
        if (!wanted.equals(style)) {
            Map<Kind, Image> kept = wanted.equals(previousStyle) ? previousImages : new HashMap<>();
            previousStyle = style;
            previousImages = images;
            style = wanted;
            images = kept;
        }
        if (size > 0) {
            Image image = images.computeIfAbsent(kind, absent -> imageOf(wanted.cell, painter.colours(), paint));
            drawOnWholePixels(painter.graphics(), image, x, y, wanted.cell.bufferScale());
        }
    }

    /** Under the painter's own scale, rounding errors would blur a cell here and there. */
    private static void drawOnWholePixels(
            GraphicsContext graphics, Image image, double x, double y, double bufferScale) {
        Point2D corner = graphics.getTransform().transform(x, y).multiply(bufferScale);
        graphics.save();
        graphics.setTransform(1 / bufferScale, 0, 0, 1 / bufferScale, 0, 0);
        graphics.setImageSmoothing(false);
        graphics.drawImage(image, Math.rint(corner.getX()), Math.rint(corner.getY()));
        graphics.restore();
    }

    private static Image imageOf(Surface cell, BlockColours colours, Consumer<CellPainter> paint) {
        Canvas canvas = new Canvas();
        paint.accept(new CellPainter(cell.clear(canvas), cell, colours, cell.width()));
        long pixels = Math.round(cell.width() * cell.scale());
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        parameters.setTransform(Transform.scale(cell.scale(), cell.scale()));
        parameters.setViewport(new Rectangle2D(0, 0, (double) pixels, (double) pixels));
        return canvas.snapshot(parameters, null);
    }
}
