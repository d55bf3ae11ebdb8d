package org.fangkuai.ui.paint;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.paint.Color;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Shape;
import org.fangkuai.ui.theme.Appearance;

/** Paints a column of pieces, each centred in a slot of its own: the previews, the held piece, the piece counts. */
public final class PiecePainter {
    /** A lone piece stands in a box of 4 x 4 cells. */
    public static final int BOX = 4;

    /**
     * What to paint.
     *
     * @param slots the number of places, of which the last may be empty
     * @param slotRows the height of each place, in cells
     * @param spent whether the pieces are greyed, as a hold that cannot be used now
     */
    public record Picture(List<Shape> shapes, int slots, double slotRows, boolean spent, Appearance appearance) {}

    private PiecePainter() {}

    public static void attach(CanvasPane pane, Canvas canvas, ObservableValue<Picture> picture) {
        picture.subscribe(shown -> paint(canvas, pane.surface().get(), shown));
        pane.surface().subscribe(surface -> paint(canvas, surface, picture.getValue()));
    }

    private static void paint(Canvas canvas, Surface surface, Picture picture) {
        double slot = surface.height() / Math.max(1, picture.slots());
        double size = surface.floor(Math.min(surface.width() / BOX, slot / picture.slotRows()));
        Brush brush = new Brush(surface.clear(canvas), surface, picture.appearance(), size);
        for (int index = 0; index < picture.shapes().size(); index++) {
            Shape shape = picture.shapes().get(index);
            double left = surface.floor((surface.width() - shape.width() * size) / 2);
            double bottom = surface.floor(index * slot + (slot + shape.height() * size) / 2);
            Color colour = brush.palette().of(picture.spent() ? null : shape.piece());
            for (Cell cell : Cell.normalise(shape.cells())) {
                brush.block(left + cell.x() * size, bottom - (cell.y() + 1) * size, colour);
            }
        }
    }
}
