package org.fangkuai.ui.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.RuleSet;

/** Paints a board in layers, so that only what has changed is drawn: the grid, the stack, effects, the ghost, marks and the piece. */
public final class BoardPainter {
    /** What a piece or its ghost looks like, wherever it is. */
    private record PiecePicture(Shape shape, Color colour, Optional<Effect.Shimmer> shimmer) {}

    private final CellImages images = new CellImages();
    private final Layer background;
    private final Group stack = new Group();
    private final List<Layer> bands = new ArrayList<>();
    private final Layer effects;
    private final Layer ghost;
    private final Layer marks;
    private final Layer piece;

    private BoardPainter(CanvasPane pane) {
        background = new Layer(pane.canvas());
        stack.setManaged(false);
        pane.getChildren().add(stack);
        effects = Layer.over(pane.getChildren());
        ghost = Layer.over(pane.getChildren());
        marks = Layer.over(pane.getChildren());
        piece = Layer.over(pane.getChildren());
    }

    /** The pane's own Canvas shows the grid, and the other layers are added over it. */
    public static void attach(CanvasPane pane, ObservableValue<BoardPicture> picture) {
        BoardPainter painter = new BoardPainter(pane);
        pane.show(picture, (canvas, surface, shown) -> painter.paint(surface, shown));
    }

    /** Returns the cell that is nearest to a point in a board's pane. */
    public static Cell cellAt(CanvasPane pane, RuleSet rules, double x, double y) {
        double size = pane.getWidth() / Board.WIDTH;
        return new Cell((int) Math.max(0, Math.min(Board.WIDTH - 1, x / size)), (int)
                Math.max(0, Math.min(BoardPicture.shownRows(rules) - 1, (pane.getHeight() - y) / size)));
    }

    private void paint(Surface surface, BoardPicture picture) {
        int rows = picture.shownRows();
        CellGrid grid =
                new CellGrid(rows, surface.floor(Math.min(surface.width() / Board.WIDTH, surface.height() / rows)));
        BlockColours colours = picture.colours();

        GridPicture under = GridPicture.of(picture);
        background.show(grid, surface, colours, Area.ofRows(0, rows), under, cells -> under.paint(cells, grid));
        showStack(grid, surface, picture);
        Area marked = picture.marks().isEmpty() ? Area.NONE : Area.ofRows(0, rows);
        marks.show(
                grid,
                surface,
                colours,
                marked,
                picture.marks(),
                cells -> picture.marks().forEach(new MarkPainter(cells, grid)::paint));

        List<Effect.Drawn> drawn = picture.effects(Effect.Drawn.class).toList();
        Area area =
                drawn.stream().map(effect -> EffectPainter.areaOf(effect, rows)).reduce(Area.NONE, Area::plus);
        effects.show(
                grid,
                surface,
                colours,
                area,
                drawn,
                cells -> drawn.forEach(new EffectPainter(cells, grid, images, picture.board())::paint));

        stack.setTranslateY(surface.floor(picture.jolt()));

        picture.ghost().ifPresentOrElse(place -> showGhost(grid, surface, picture, place), ghost::hide);
        picture.piece().ifPresentOrElse(place -> showPiece(grid, surface, picture, place), piece::hide);
    }

    private void showStack(CellGrid grid, Surface surface, BoardPicture picture) {
        List<BandPicture> shown = BandPicture.allOf(picture);
        while (bands.size() < shown.size()) {
            bands.add(Layer.over(stack.getChildren()));
        }
        for (int index = 0; index < shown.size(); index++) {
            BandPicture band = shown.get(index);
            bands.get(index)
                    .show(
                            grid,
                            surface,
                            picture.colours(),
                            band.area(),
                            band,
                            cells -> band.paint(cells, grid, images));
        }
        bands.subList(shown.size(), bands.size()).forEach(Layer::hide);
    }

    private void showGhost(CellGrid grid, Surface surface, BoardPicture picture, Placement place) {
        Block block = new Block(place.piece(), picture.serial());
        PiecePicture shown = new PiecePicture(place.shape(), picture.colours().colour(block), Optional.empty());
        ghost.show(
                grid,
                surface,
                picture.colours(),
                Area.of(place),
                shown,
                cells -> place.cells()
                        .forEach(cell -> images.ghost(cells, grid.left(cell.x()), grid.top(cell.y()), block)));
    }

    private void showPiece(CellGrid grid, Surface surface, BoardPicture picture, Placement place) {
        Block block = new Block(place.piece(), picture.serial());
        PiecePicture shown =
                new PiecePicture(place.shape(), picture.colours().colour(block), picture.effect(Effect.Shimmer.class));
        piece.show(grid, surface, picture.colours(), Area.of(place), shown, cells -> {
            for (Cell cell : place.cells()) {
                double x = grid.left(cell.x());
                double y = grid.top(cell.y());
                shown.shimmer.ifPresentOrElse(
                        shimmer -> cells.block(
                                x, y, block, shimmering(shown.colour, shimmer, cell.plus(-place.x(), -place.y()))),
                        () -> images.block(cells, x, y, block, shown.colour));
            }
        });
    }

    /** The shimmer is positioned relative to the piece, so that moving the piece causes no flicker. */
    private static Color shimmering(Color colour, Effect.Shimmer shimmer, Cell offset) {
        double wave = Math.sin(2 * Math.PI * (shimmer.progress() - (offset.x() - offset.y()) / 6.0));
        return colour.deriveColor(14 * wave, 1, 1, 1).interpolate(Color.WHITE, 0.2 + 0.2 * wave);
    }
}
