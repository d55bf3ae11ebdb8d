package org.fangkuai.ui.paint;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.StackPane;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Views;

/** A small picture of the lower rows of a board, painted as the game paints them. The style sheet gives it its size. */
public final class Thumbnail extends StackPane {
    private static final int MIN_ROWS = 5;

    private final CanvasPane pane = new CanvasPane();
    private final ObjectProperty<Picture> picture = new SimpleObjectProperty<>(Picture.EMPTY);

    /** A board, and the marks that are drawn over it. */
    public record Picture(Board board, List<Mark> marks) {
        public static final Picture EMPTY = of(Board.EMPTY);

        public static Picture of(Board board) {
            return new Picture(board, List.of());
        }

        /** A board with a piece about to lock in it, whose cells are outlined. */
        public static Picture of(Board board, Placement piece, String outline) {
            return new Picture(board, List.of(new Mark.Placed(piece, outline)));
        }

        private int height() {
            return marks.stream()
                    .filter(Mark.Placed.class::isInstance)
                    .flatMap(mark -> ((Mark.Placed) mark).place().cells().stream())
                    .mapToInt(cell -> cell.y() + 1)
                    .reduce(board.height(), Math::max);
        }
    }

    private record Painted(Picture picture, BlockColours colours) {}

    public Thumbnail() {
        getStyleClass().add("thumbnail");
        pane.getChildren().add(new Canvas());
        getChildren().add(pane);
    }

    public static Thumbnail of(Picture shown, ObservableValue<Appearance> appearance) {
        Thumbnail thumbnail = new Thumbnail();
        thumbnail.setPicture(shown);
        thumbnail.follow(appearance);
        return thumbnail;
    }

    /** Paints in the colours of a theme from now on. A thumbnail that is out of the scene does not follow it. */
    public void follow(ObservableValue<Appearance> appearance) {
        ObservableValue<Painted> painted = appearance
                .when(Views.isInScene(this))
                .flatMap(look -> picture.map(shown -> new Painted(shown, new BlockColours(look, 0))));
        pane.show(painted, Thumbnail::paint);
    }

    public void setPicture(Picture shown) {
        picture.set(shown);
    }

    private static void paint(Canvas canvas, Surface surface, Painted painted) {
        Board board = painted.picture.board;
        int rows = Math.max(MIN_ROWS, painted.picture.height());
        CellGrid grid =
                new CellGrid(rows, surface.floor(Math.min(surface.width() / Board.WIDTH, surface.height() / rows)));
        GraphicsContext graphics = surface.clear(canvas);
        CellPainter cells = new CellPainter(graphics, surface, painted.colours, grid.size());
        graphics.save();
        graphics.translate(
                surface.floor((surface.width() - grid.width()) / 2), surface.floor(surface.height() - grid.height()));
        for (Cell cell : board.cells()) {
            Block block = board.blockAt(cell).orElseThrow();
            // A theme with random colours would make a picture's pieces run together.
            cells.block(
                    grid.left(cell.x()),
                    grid.top(cell.y()),
                    block,
                    painted.colours.appearance().palette().of(block.piece()));
        }
        painted.picture.marks.forEach(new MarkPainter(cells, grid)::paint);
        graphics.restore();
    }
}
