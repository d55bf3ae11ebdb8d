package org.fangkuai.ui.online;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fangkuai.board.Board;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.board.Pictures;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.paint.BoardPainter;
import org.fangkuai.ui.paint.BoardPicture;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.paint.GarbageMeter;
import org.fangkuai.ui.paint.Surface;

/** One of several opponents' boards, with its garbage meter and its plate. It has no cards. */
final class SmallBoard extends Pane {
    private static final double FRAME = 3;
    private static final double LANE = 4;

    private final GameState state;
    private final Region frame = new Region();
    private final CanvasPane cells = new CanvasPane();
    private final CanvasPane lane = new CanvasPane();
    private final PlateView plate;
    private double cell;

    SmallBoard(BoardSlot slot, BoardViews views) {
        state = slot.state();
        plate = PlateView.stacked(slot.plate(), views.texts());
        getStyleClass().add("small-board");
        frame.getStyleClass().add("board");
        cells.getStyleClass().add("cells");
        cells.getChildren().add(new Canvas());
        lane.getChildren().add(new Canvas());
        Pictures pictures = new Pictures(state.viewProperty(), views.appearance());
        BoardPainter.attach(cells, pictures.board(new SimpleObjectProperty<>(List.of())));
        lane.show(pictures.garbage(), GarbageMeter::paint);
        state.specProperty().subscribe(spec -> {
            lane.setVisible(spec.seats().hasGarbage());
            requestLayout();
        });
        getChildren().addAll(frame, cells, lane, plate);
    }

    void setCell(double size) {
        if (size != cell) {
            cell = size;
            requestLayout();
        }
    }

    double plateHeight() {
        return snapSizeY(plate.prefHeight(-1));
    }

    /** Returns the largest cell, in whole pixels, with which the board fits into a size. */
    double cellIn(double width, double height) {
        return Math.max(
                0,
                Surface.of(this)
                        .floor(Math.min((width - widthWith(0)) / Board.WIDTH, (height - heightWith(0)) / rows())));
    }

    double widthWith(double size) {
        return Board.WIDTH * size + 2 * FRAME + laneWidth();
    }

    double heightWith(double size) {
        return rows() * size + 2 * FRAME;
    }

    @Override
    protected void layoutChildren() {
        double height = heightWith(cell);
        double left = snapPositionX((getWidth() - widthWith(cell)) / 2);
        frame.resizeRelocate(left, 0, widthWith(cell), height);
        lane.resizeRelocate(left + FRAME, FRAME, LANE - 1, rows() * cell);
        cells.resizeRelocate(left + FRAME + laneWidth(), FRAME, Board.WIDTH * cell, rows() * cell);
        plate.resizeRelocate(0, height, getWidth(), getHeight() - height);
    }

    private double laneWidth() {
        return lane.isVisible() ? LANE : 0;
    }

    private int rows() {
        return BoardPicture.shownRows(state.specProperty().get().rules());
    }
}
