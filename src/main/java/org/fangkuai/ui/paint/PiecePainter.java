package org.fangkuai.ui.paint;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.paint.Color;
import org.fangkuai.board.Block;
import org.fangkuai.board.Cell;
import org.fangkuai.engine.QueuedPiece;

/** Paints a column of pieces, each centred in a slot of its own: the previews, the held piece, the piece counts. */
public final class PiecePainter {
    /** A single piece is drawn in a box of 4 x 4 cells. */
    public static final int BOX = 4;

    /**
     * The pieces to paint, and their layout.
     *
     * @param slots the number of slots, of which the last ones may be empty
     * @param slotRows the height of each slot, in cells
     * @param greyed whether the pieces are greyed out, as when hold cannot be used
     */
    public record Picture(List<QueuedPiece> pieces, int slots, double slotRows, boolean greyed, BlockColours colours) {}

    @FunctionalInterface
    private interface BlockPainter {
        void paint(CellPainter cells, double x, double y, Block block, Color colour);
    }

    private PiecePainter() {}

    public static void attach(CanvasPane pane, ObservableValue<Picture> picture) {
        pane.show(picture, (canvas, surface, shown) -> paint(canvas, surface, shown, CellPainter::block));
    }

    /** Paints from cached images, which suits pieces that change at every move. */
    public static void attachCached(CanvasPane pane, ObservableValue<Picture> picture) {
        CellImages images = new CellImages();
        pane.show(picture, (canvas, surface, shown) -> paint(canvas, surface, shown, images::block));
    }

    private static void paint(Canvas canvas, Surface surface, Picture picture, BlockPainter blocks) {
        double slot = surface.height() / Math.max(1, picture.slots());
        double size = surface.floor(Math.min(surface.width() / BOX, slot / picture.slotRows()));
        CellPainter cellPainter = new CellPainter(surface.clear(canvas), surface, picture.colours(), size);
        for (int index = 0; index < picture.pieces().size(); index++) {
            QueuedPiece piece = picture.pieces().get(index);
            double left = surface.floor((surface.width() - piece.shape().width() * size) / 2);
            double bottom = surface.floor(index * slot + (slot + piece.shape().height() * size) / 2);
            Color colour = picture.colours().colour(picture.greyed() ? Block.GARBAGE : piece.block());
            for (Cell cell : Cell.normalise(piece.shape().cells())) {
                blocks.paint(
                        cellPainter, left + cell.x() * size, bottom - (cell.y() + 1) * size, piece.block(), colour);
            }
        }
    }
}
