package org.fangkuai.ui.online;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.layout.Pane;

/** Lays out the {@link SmallBoard}s in rows, with the number of columns that makes their cells largest. */
public final class SeatGrid extends Pane {
    private static final double MIN_GAP_EMS = 0.5;
    private static final double MAX_GAP_EMS = 3;

    /** A plate may be wider than its board, up to this width. */
    private static final double PLATE_EMS = 8.5;

    private double em;

    void setEm(double size) {
        em = size;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        List<SmallBoard> boards = getManagedChildren();
        if (boards.isEmpty()) {
            return;
        }
        double plate =
                boards.stream().mapToDouble(SmallBoard::plateHeight).max().orElseThrow();
        SmallBoard first = boards.get(0);
        IntToDoubleFunction cellWith = count -> first.cellIn(
                getWidth() / count - MIN_GAP_EMS * em,
                (getHeight() - em) / rows(boards.size(), count) - plate - MIN_GAP_EMS * em);
        int columns = IntStream.rangeClosed(1, boards.size())
                .boxed()
                .max(Comparator.comparingDouble(cellWith::applyAsDouble))
                .orElseThrow();
        int rows = rows(boards.size(), columns);
        double cell = cellWith.applyAsDouble(columns);
        double width = snapSizeX(
                Math.max(first.widthWith(cell), Math.min(PLATE_EMS * em, getWidth() / columns - MIN_GAP_EMS * em)));
        double height = first.heightWith(cell) + plate;
        double across = Math.min(getWidth() / columns, width + MAX_GAP_EMS * em);
        double down = Math.min((getHeight() - em) / rows, height + em);
        double left = (getWidth() - (columns - 1) * across - width) / 2;
        double top = (getHeight() + em - (rows - 1) * down - height) / 2;
        for (int index = 0; index < boards.size(); index++) {
            int row = index / columns;
            boards.get(index).setCell(cell);
            boards.get(index)
                    .resizeRelocate(
                            snapPositionX(left + index % columns * across),
                            snapPositionY(top + row * down),
                            width,
                            height);
        }
    }

    private static int rows(int boards, int columns) {
        return (boards + columns - 1) / columns;
    }
}
