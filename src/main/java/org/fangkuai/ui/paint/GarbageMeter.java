package org.fangkuai.ui.paint;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import org.fangkuai.engine.GarbageQueue;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.session.ViewState;
import org.fangkuai.ui.theme.Palette;

/**
 * The incoming garbage, as a bar in a lane beside the board, with one segment per row. Rows that are about to rise are
 * solid, and those that still wait are hollow, so that they differ by more than colour.
 *
 * @param rising the rows that rise if a piece locks now without clearing a line
 */
public record GarbageMeter(int shownRows, int rising, int waiting, Palette palette) {
    public static GarbageMeter of(ViewState view, Palette palette) {
        Snapshot game = view.game();
        GarbageQueue incoming = view.status().showsPieces() ? game.incoming() : GarbageQueue.NONE;
        int rising =
                incoming.ready(game.time(), game.rules().garbage().maxPerLock()).size();
        return new GarbageMeter(
                BoardPicture.shownRows(game.rules()), rising, incoming.rows().size() - rising, palette);
    }

    public static void paint(Canvas canvas, Surface surface, GarbageMeter meter) {
        GraphicsContext graphics = surface.clear(canvas);
        CellGrid grid = new CellGrid(meter.shownRows, surface.floor(surface.height() / meter.shownRows));
        double line = surface.stroke(surface.width() / 5);
        double gap = surface.stroke(1);
        for (int row = 0; row < Math.min(meter.shownRows, meter.rising + meter.waiting); row++) {
            double top = grid.top(row) + gap;
            double height = grid.size() - 2 * gap;
            graphics.setFill(meter.palette.get(row < meter.rising ? "danger" : "waiting"));
            graphics.fillRect(0, top, surface.width(), height);
            if (row >= meter.rising) {
                graphics.setFill(meter.palette.get("board").deriveColor(0, 1, 1, 0.7));
                graphics.fillRect(line, top + line, surface.width() - 2 * line, height - 2 * line);
            }
        }
    }
}
