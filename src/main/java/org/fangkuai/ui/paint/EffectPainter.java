package org.fangkuai.ui.paint;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.SeededRandom;

/** Paints the effects that are drawn separately from the blocks. */
record EffectPainter(CellPainter cellPainter, CellGrid cellGrid, CellImages images, Board board) {
    private static final int MAX_TRAIL_ROWS = 7;
    private static final int CONFETTI_BITS = 90;
    private static final int RISE_ROWS = 6;
    private static final int FOUNTAIN_ROWS = 12;
    private static final int FOUNTAIN_SPARKS = 60;

    /** Returns the cells that an effect may paint, on a board that shows the given number of rows. */
    static Area areaOf(Effect.Drawn effect, int rows) {
        if (effect instanceof Effect.Trail trail) {
            Area landed = Area.of(trail.to());
            return landed.withTop(landed.top() + rowsOf(trail));
        } else if (effect instanceof Effect.Flash flash) {
            return Area.of(flash.piece());
        } else if (effect instanceof Effect.Sweep sweep) {
            return areaOfFullRows(sweep.filled());
        } else if (effect instanceof Effect.Dissolve dissolve) {
            return areaOfFullRows(dissolve.filled());
        } else if (effect instanceof Effect.Rise rise) {
            int top = (int) Math.ceil((rows + RISE_ROWS) * rise.progress());
            return Area.ofRows(Math.max(0, top - RISE_ROWS - 1), top);
        }
        return Area.ofRows(0, effect instanceof Effect.Fountain ? FOUNTAIN_ROWS : rows);
    }

    void paint(Effect.Drawn effect) {
        if (effect instanceof Effect.Trail trail) {
            trail(trail);
        } else if (effect instanceof Effect.Flash flash) {
            flash(flash);
        } else if (effect instanceof Effect.Sweep sweep) {
            sweep(sweep);
        } else if (effect instanceof Effect.Dissolve dissolve) {
            dissolve(dissolve);
        } else if (effect instanceof Effect.Rise rise) {
            rise(rise);
        } else if (effect instanceof Effect.Fountain fountain) {
            fountain(fountain);
        } else if (effect instanceof Effect.Confetti confetti) {
            confetti(confetti);
        }
    }

    private void rise(Effect.Rise effect) {
        double band = RISE_ROWS * cellGrid.size();
        double top = (cellGrid.height() + band) * (1 - effect.progress()) - band;
        cellPainter.fade(cellPainter.colours().colour("accent"), 0.3, 0).fillRect(0, top, cellGrid.width(), band);
    }

    private void trail(Effect.Trail effect) {
        double length = rowsOf(effect) * cellGrid.size();
        Color colour = cellPainter
                .colours()
                .colour(board.blockAt(effect.to().cells().get(0))
                        .orElse(new Block(effect.to().piece(), 0)));
        GraphicsContext graphics = cellPainter.fade(colour, 0, 0.28 * (1 - effect.progress()));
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
        cellPainter.graphics().setGlobalAlpha(0.4 * (1 - effect.progress()));
        for (Cell cell : effect.piece().cells()) {
            if (board.blockAt(cell).isPresent()) {
                images.flash(cellPainter, cellGrid.left(cell.x()), cellGrid.top(cell.y()));
            }
        }
        cellPainter.graphics().setGlobalAlpha(1);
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

    private void fountain(Effect.Fountain effect) {
        SeededRandom random = SeededRandom.of(0, SeededRandom.Stream.DECORATION);
        double size = cellGrid.size();
        double progress = effect.progress();
        for (int spark = 0; spark < FOUNTAIN_SPARKS; spark++) {
            double peak = (0.25 + 0.7 * random.nextDouble()) * FOUNTAIN_ROWS * size;
            double side = size * (0.15 + 0.3 * random.nextDouble()) * (1 - progress * progress);
            // A spark reaches its peak after two thirds of the time, and then begins to fall.
            double height = peak * (1 - Math.pow(1.5 * progress - 1, 2));
            cellPainter.graphics().setFill(cellPainter.colours().colour(spark % 3 == 0 ? "glow" : "accent"));
            cellPainter
                    .graphics()
                    .fillRect(random.nextDouble() * cellGrid.width(), cellGrid.height() - height, side, side);
        }
    }

    private static int rowsOf(Effect.Trail trail) {
        return Math.min(trail.from().y() - trail.to().y(), MAX_TRAIL_ROWS);
    }

    private static Area areaOfFullRows(Board board) {
        return fullRows(board).mapToObj(row -> Area.ofRows(row, row + 1)).reduce(Area.NONE, Area::plus);
    }

    private static IntStream fullRows(Board board) {
        return IntStream.range(0, board.height())
                .filter(row -> board.rows().get(row).isFull());
    }
}
