package org.fangkuai.ui.board;

import java.util.Comparator;
import java.util.stream.IntStream;
import javafx.scene.layout.Pane;

/** Lays out boards in rows of equal cells, with the number of columns that makes the boards largest. */
final class BoardGrid extends Pane {
    /** The height of a small board with its name, in widths. */
    private static final double BOARD_ASPECT = 2.3;

    @Override
    protected void layoutChildren() {
        int count = getChildren().size();
        int columns = IntStream.rangeClosed(1, count)
                .boxed()
                .max(Comparator.comparing(this::boardWidth))
                .orElse(1);
        double width = snapSpaceX(getWidth() / columns);
        double height = snapSpaceY(
                count == 1 ? getHeight() : Math.min(getHeight() / rows(columns), 1.1 * BOARD_ASPECT * width));
        double top = snapPositionY((getHeight() - rows(columns) * height) / 2);
        for (int index = 0; index < count; index++) {
            int row = index / columns;
            getChildren().get(index).resizeRelocate(index % columns * width, top + row * height, width, height);
        }
    }

    private double boardWidth(int columns) {
        return Math.min(getWidth() / columns, getHeight() / rows(columns) / BOARD_ASPECT);
    }

    private int rows(int columns) {
        return (getChildren().size() + columns - 1) / columns;
    }
}
