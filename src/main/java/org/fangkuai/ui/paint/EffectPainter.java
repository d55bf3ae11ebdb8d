package org.fangkuai.ui.paint;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import org.fangkuai.board.Block;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Well;
import org.fangkuai.rules.Dice;

/** Paints the effects that are drawn apart from the blocks. */
record EffectPainter(Brush brush, Lattice lattice, WellPicture picture) {
    private static final int LONGEST_TRAIL = 7;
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
        double top = lattice.top(picture.bounds().visibleRows() - 1);
        Color colour = brush.skin().colour("danger");
        fade(colour, 0.1 + 0.22 * effect.strength(), 0).fillRect(0, top, lattice.width(), 7 * lattice.size());
        brush.graphics().setFill(colour);
        brush.graphics().fillRect(0, top, lattice.width(), brush.surface().stroke(1 + 2 * effect.strength()));
    }

    private void rise(Effect.Rise effect) {
        double band = 6 * lattice.size();
        double top = (lattice.height() + band) * (1 - effect.progress()) - band;
        fade(brush.skin().colour("accent"), 0.3, 0).fillRect(0, top, lattice.width(), band);
    }

    private void trail(Effect.Trail effect) {
        double length = Math.min(effect.from().y() - effect.to().y(), LONGEST_TRAIL) * lattice.size();
        Color colour = brush.skin()
                .colour(picture.well()
                        .blockAt(effect.to().cells().get(0))
                        .orElse(new Block(effect.to().piece(), 0)));
        GraphicsContext graphics = fade(colour, 0, 0.28 * (1 - effect.progress()));
        effect.to().cells().stream()
                .collect(Collectors.toMap(Cell::x, Cell::y, Math::max))
                .forEach((column, row) ->
                        graphics.fillRect(lattice.left(column), lattice.top(row) - length, lattice.size(), length));
    }

    /** The cells of a full row shrink, from the middle outward. */
    private void dissolve(Effect.Dissolve effect) {
        fullRows(effect.filled()).forEach(row -> {
            for (int column = 0; column < Well.WIDTH; column++) {
                double fromMiddle = Math.abs(column - (Well.WIDTH - 1) / 2.0) / Well.WIDTH;
                double gone = Math.max(0, Math.min(1, (effect.progress() - fromMiddle) / 0.55));
                double inset = lattice.size() * gone / 2;
                if (gone < 0.85) {
                    brush.sized(lattice.size() - 2 * inset)
                            .block(
                                    lattice.left(column) + inset,
                                    lattice.top(row) + inset,
                                    effect.filled()
                                            .blockAt(new Cell(column, row))
                                            .orElseThrow());
                }
            }
        });
    }

    private void flash(Effect.Flash effect) {
        for (Cell cell : effect.piece().cells()) {
            if (picture.well().blockAt(cell).isPresent()) {
                brush.wash(lattice.left(cell.x()), lattice.top(cell.y()), Color.WHITE, 0.4 * (1 - effect.progress()));
            }
        }
    }

    private void sweep(Effect.Sweep effect) {
        double left = 1 - effect.progress();
        double size = lattice.size();
        brush.graphics().setFill(brush.skin().colour("glow").deriveColor(0, 1, 1, 0.45 * left));
        fullRows(effect.filled())
                .forEach(row -> brush.graphics()
                        .fillRect(0, lattice.top(row) + size * (1 - left) / 2, lattice.width(), size * left));
    }

    private void confetti(Effect.Confetti effect) {
        Dice dice = Dice.of(brush.skin().seed(), Dice.Stream.DECORATION);
        double side = lattice.size() * 0.32;
        for (int bit = 0; bit < CONFETTI_BITS; bit++) {
            double fallen = effect.progress() * (1.7 + dice.share()) - 0.6 * dice.share() - 0.02;
            double sway = Math.sin(2 * Math.PI * (dice.share() + 2 * effect.progress()));
            brush.graphics().setFill(brush.skin().appearance().palette().of(Piece.ALL.get(bit % Piece.ALL.size())));
            brush.graphics()
                    .fillRect(
                            dice.share() * lattice.width() + sway * side,
                            fallen * lattice.height(),
                            side,
                            side * (0.6 + 0.4 * sway));
        }
    }

    /** Sets a fill whose opacity changes from top to bottom. */
    private GraphicsContext fade(Color colour, double atTop, double atBottom) {
        brush.graphics()
                .setFill(new LinearGradient(
                        0,
                        0,
                        0,
                        1,
                        true,
                        CycleMethod.NO_CYCLE,
                        new Stop(0, colour.deriveColor(0, 1, 1, atTop)),
                        new Stop(1, colour.deriveColor(0, 1, 1, atBottom))));
        return brush.graphics();
    }

    private static IntStream fullRows(Well well) {
        return IntStream.range(0, well.height())
                .filter(row -> well.rows().get(row).isFull());
    }
}
