package org.fangkuai.ui.paint;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.StrokeLineCap;
import org.fangkuai.board.Block;
import org.fangkuai.board.Piece;
import org.jspecify.annotations.Nullable;

/** Draws single cells of one size. A cell is given by its top left corner. */
record CellPainter(GraphicsContext graphics, Surface surface, BlockColours colours, double size) {
    private static final double ROUNDNESS = 0.24;

    void block(double x, double y, Block block) {
        block(x, y, block, colours.colour(block));
    }

    /** Draws a block in the given colour instead of its own. */
    void block(double x, double y, Block block, Color colour) {
        if (colours.look().isFlat()) {
            double line = surface.stroke(size / 28);
            square(x, y, line, colours.colour("outline"));
            square(x, y, 2 * line, colour);
        } else if (colours.look().isPixelArt()) {
            pixelTile(x, y, block, colour);
        } else {
            tile(x, y, colour);
        }
        if (colours.look().colourBlind()) {
            mark(x, y, block, colour);
        } else if (block.piece() != null && isRounded()) {
            square(x, y, surface.stroke(size / 5), colour.interpolate(Color.BLACK, 0.07));
        }
    }

    /** Draws a ghost cell as an outline, so that it differs from a block by more than colour. */
    void ghost(double x, double y, Block block) {
        Color colour = colours.colour(block);
        boolean bold = colours.look().highContrast() || colours.look().isFlat();
        tint(x, y, colour, 0.12);
        outline(
                x,
                y,
                surface.stroke(size / 16),
                bold
                        ? colours.colour("text")
                        : colour.interpolate(colours.colour("text"), 0.15).deriveColor(0, 1, 1, 0.8));
    }

    /** Draws a cell of a suggested placement as a bold outline with a dot, which sets it apart from the ghost. */
    void target(double x, double y) {
        Color colour = colours.colour("accent");
        tint(x, y, colour, 0.22);
        outline(x, y, surface.stroke(size / 11), colour);
        graphics.setFill(colour);
        graphics.fillOval(x + 0.38 * size, y + 0.38 * size, 0.24 * size, 0.24 * size);
    }

    void frame(double x, double y, Color colour) {
        outline(x, y, surface.stroke(size / 7), colours.colour("board"));
        outline(x, y, surface.stroke(size / 11), colour);
    }

    /** Draws a dashed square that is smaller than a block, so that a block in the same cell still shows around it. */
    void dashed(double x, double y, Color colour) {
        double inset = surface.stroke(size / 5);
        CellPainter inner = sized(size - 2 * inset);
        inner.tint(x + inset, y + inset, colours.colour("board"), 1);
        inner.tint(x + inset, y + inset, colour, 0.4);
        graphics.setLineCap(StrokeLineCap.BUTT);
        graphics.setLineDashes(size / 6, size / 12);
        inner.outline(x + inset, y + inset, surface.stroke(size / 13), colour);
        graphics.setLineDashes();
        graphics.setLineCap(StrokeLineCap.SQUARE);
    }

    /** Draws a faint block with its piece's symbol. */
    void wanted(double x, double y, Piece piece) {
        Color colour = colours.appearance().palette().of(piece);
        tint(x, y, colour, 0.3);
        glyph(x, y, piece, colour.interpolate(colours.colour("text"), 0.3));
    }

    void cross(double x, double y, Color colour) {
        glyph(x, y, null, colour);
    }

    /** Draws a translucent colour over a block's area. */
    void tint(double x, double y, Color colour, double opacity) {
        double gap = gap();
        graphics.setFill(colour.deriveColor(0, 1, 1, opacity));
        graphics.fillRoundRect(x + gap, y + gap, size - 2 * gap, size - 2 * gap, arc(), arc());
    }

    /** Sets a fill whose opacity changes from top to bottom. */
    GraphicsContext fade(Color colour, double atTop, double atBottom) {
        graphics.setFill(new LinearGradient(
                0,
                0,
                0,
                1,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0, colour.deriveColor(0, 1, 1, atTop)),
                new Stop(1, colour.deriveColor(0, 1, 1, atBottom))));
        return graphics;
    }

    /** Returns a copy of this painter for cells of another size. */
    CellPainter sized(double other) {
        return new CellPainter(graphics, surface, colours, other);
    }

    private void tile(double x, double y, Color colour) {
        double gap = gap();
        double side = size - 2 * gap;
        double arc = arc();
        double rim = surface.stroke(size / 16);
        graphics.setFill(colour.interpolate(Color.WHITE, 0.38));
        graphics.fillRoundRect(x + gap, y + gap, side, side - rim, arc, arc);
        graphics.setFill(colour.interpolate(Color.BLACK, 0.22));
        graphics.fillRoundRect(x + gap, y + gap + 2 * rim, side, side - 2 * rim, arc, arc);
        graphics.setFill(colour);
        graphics.fillRoundRect(x + gap, y + gap + rim, side, side - 2 * rim, arc, arc);
        if (colours.colour("outline").getOpacity() > 0) {
            outline(x, y, surface.stroke(size / 28), colours.colour("outline"));
        }
    }

    /** Only two colours are in use at a time, so the three pieces that have no mirror image get a white centre. */
    private void pixelTile(double x, double y, Block block, Color colour) {
        double pixel = surface.stroke(size / 10);
        double side = size - pixel;
        graphics.setFill(colour.interpolate(Color.BLACK, 0.35));
        graphics.fillRect(x, y, side, side);
        graphics.setFill(colour.interpolate(Color.WHITE, 0.45));
        graphics.fillRect(x, y, side - pixel, side - pixel);
        graphics.setFill(colour);
        graphics.fillRect(x + pixel, y + pixel, side - 2 * pixel, side - 2 * pixel);
        if (colours.look().hasLevelColours()
                && (block.piece() == Piece.I || block.piece() == Piece.O || block.piece() == Piece.T)) {
            double inset = surface.floor(Math.min(2 * pixel, side / 4));
            graphics.setFill(colours.colour("text"));
            graphics.fillRect(x + inset, y + inset, side - 2 * inset, side - 2 * inset);
        }
    }

    private boolean isRounded() {
        return !colours.look().isFlat() && !colours.look().isPixelArt();
    }

    private void mark(double x, double y, Block block, Color under) {
        Color ink = under.grayscale().getRed() > 0.42 ? Color.BLACK.interpolate(under, 0.15) : Color.WHITE;
        glyph(x, y, block.piece(), ink);
    }

    private void glyph(double x, double y, @Nullable Piece piece, Color ink) {
        graphics.setFill(ink);
        graphics.setStroke(ink);
        graphics.setLineWidth(Math.max(1, size / 11));
        ColourBlindGlyphs.draw(graphics, piece, x + size / 2, y + size / 2, size * 0.19);
    }

    private void outline(double x, double y, double line, Color colour) {
        double inset = gap() + line / 2;
        graphics.setStroke(colour);
        graphics.setLineWidth(line);
        graphics.strokeRoundRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset, arc(), arc());
    }

    private double arc() {
        return isRounded() ? size * ROUNDNESS : 0;
    }

    private double gap() {
        return size * surface.scale() < 14 ? 0.5 / surface.scale() : surface.stroke(size / 40);
    }

    private void square(double x, double y, double inset, Color colour) {
        graphics.setFill(colour);
        graphics.fillRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset);
    }
}
