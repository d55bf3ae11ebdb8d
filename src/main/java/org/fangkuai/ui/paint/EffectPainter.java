package org.fangkuai.ui.paint;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.SeededRandom;

/** Paints the effects that are drawn separately from the blocks. */
record EffectPainter(CellPainter cellPainter, CellGrid cellGrid, BoardPicture picture) {
    private static final int MAX_TRAIL_ROWS = 7;
    private static final int CONFETTI_BITS = 90;

    void paintUnderStack() {
        picture.effects(Effect.Danger.class).forEach(this::danger);
        picture.effects(Effect.Rise.class).forEach(this::rise);
        picture.effects(Effect.Trail.class).forEach(this::trail);
    }

    void paintOverStack() {
        picture.effects(Effect.Dissolve.class).forEach(this::dissolve);
        picture.effects(Effect.Flash.class).forEach(this::flash);
        picture.effects(Effect.Sweep.class).forEach(this::sweep);
        picture.effects(Effect.Confetti.class).forEach(this::confetti);
    }

    private void danger(Effect.Danger effect) {
        double top = cellGrid.top(picture.bounds().visibleRows() - 1);
        Color colour = cellPainter.colours().colour("danger");
        fade(colour, 0.1 + 0.22 * effect.strength(), 0).fillRect(0, top, cellGrid.width(), 7 * cellGrid.size());
        cellPainter.graphics().setFill(colour);
        cellPainter
                .graphics()
                .fillRect(0, top, cellGrid.width(), cellPainter.surface().stroke(1 + 2 * effect.strength()));
    }

    private void rise(Effect.Rise effect) {
        double band = 6 * cellGrid.size();
        double top = (cellGrid.height() + band) * (1 - effect.progress()) - band;
        fade(cellPainter.colours().colour("accent"), 0.3, 0).fillRect(0, top, cellGrid.width(), band);
    }

    private void trail(Effect.Trail effect) {
        double length = Math.min(effect.from().y() - effect.to().y(), MAX_TRAIL_ROWS) * cellGrid.size();
        Color colour = cellPainter
                .colours()
                .colour(picture.board()
                        .blockAt(effect.to().cells().get(0))
                        .orElse(new Block(effect.to().piece(), 0)));
        GraphicsContext graphics = fade(colour, 0, 0.28 * (1 - effect.progress()));
        effect.to().cells().stream()
                .collect(Collectors.toMap(Cell::x, Cell::y, Math::max))
                .forEach((column, row) ->
                        graphics.fillRect(cellGrid.left(column), cellGrid.top(row) - length, cellGrid.size(), length));
    }

    /** The cells of a full row shrink, from the middle outward. */
    private void dissolve(Effect.Dissolve effect) {
        fullRows(effect.filled()).forEach(row -> {
            for (int column = 0; column < Board.WIDTH; column++) {
                double fromMiddle = Math.abs(column - (Board.WIDTH - 1) / 2.0) / Board.WIDTH;
                double gone = Math.max(0, Math.min(1, (effect.progress() - fromMiddle) / 0.55));
                double inset = cellGrid.size() * gone / 2;
                if (gone < 0.85) {
                    cellPainter
                            .sized(cellGrid.size() - 2 * inset)
                            .block(
                                    cellGrid.left(column) + inset,
                                    cellGrid.top(row) + inset,
                                    effect.filled()
                                            .blockAt(new Cell(column, row))
                                            .orElseThrow());
                }
            }
        });
    }

    private void flash(Effect.Flash effect) {
        for (Cell cell : effect.piece().cells()) {
            if (picture.board().blockAt(cell).isPresent()) {
                cellPainter.tint(
                        cellGrid.left(cell.x()), cellGrid.top(cell.y()), Color.WHITE, 0.4 * (1 - effect.progress()));
            }
        }
    }

    private void sweep(Effect.Sweep effect) {
        double remaining = 1 - effect.progress();
        double size = cellGrid.size();
        cellPainter.graphics().setFill(cellPainter.colours().colour("glow").deriveColor(0, 1, 1, 0.45 * remaining));
        fullRows(effect.filled())
                .forEach(row -> cellPainter
                        .graphics()
                        .fillRect(
                                0, cellGrid.top(row) + size * (1 - remaining) / 2, cellGrid.width(), size * remaining));
    }

    private void confetti(Effect.Confetti effect) {
        SeededRandom random = SeededRandom.of(cellPainter.colours().seed(), SeededRandom.Stream.DECORATION);
        double side = cellGrid.size() * 0.32;
        for (int bit = 0; bit < CONFETTI_BITS; bit++) {
            double fallen = effect.progress() * (1.7 + random.nextDouble()) - 0.6 * random.nextDouble() - 0.02;
            double sway = Math.sin(2 * Math.PI * (random.nextDouble() + 2 * effect.progress()));
            cellPainter
                    .graphics()
                    .setFill(cellPainter.colours().appearance().palette().of(Piece.ALL.get(bit % Piece.ALL.size())));
            cellPainter
                    .graphics()
                    .fillRect(
                            random.nextDouble() * cellGrid.width() + sway * side,
                            fallen * cellGrid.height(),
                            side,
                            side * (0.6 + 0.4 * sway));
        }
    }

    /** Sets a fill whose opacity changes from top to bottom. */
    private GraphicsContext fade(Color colour, double atTop, double atBottom) {
        cellPainter
                .graphics()
                .setFill(new LinearGradient(
                        0,
                        0,
                        0,
                        1,
                        true,
                        CycleMethod.NO_CYCLE,
                        new Stop(0, colour.deriveColor(0, 1, 1, atTop)),
                        new Stop(1, colour.deriveColor(0, 1, 1, atBottom))));
        return cellPainter.graphics();
    }

    private static IntStream fullRows(Board board) {
        return IntStream.range(0, board.height())
                .filter(row -> board.rows().get(row).isFull());
    }
}
