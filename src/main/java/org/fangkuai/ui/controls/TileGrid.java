package org.fangkuai.ui.controls;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Lays out its children in as many columns of equal width as fit. The first child's minimum width, which the style
 * sheet gives, is the narrowest that a column may be.
 */
public final class TileGrid extends Pane {
    private static final double GAP = 12;

    private int maxColumns = Integer.MAX_VALUE;

    public TileGrid() {
        getStyleClass().add("tile-grid");
        setMinHeight(USE_PREF_SIZE);
    }

    public int getMaxColumns() {
        return maxColumns;
    }

    /** A fixed set of tiles says how many they are, so that they fill a wide window. */
    public void setMaxColumns(int count) {
        maxColumns = count;
    }

    @Override
    public javafx.geometry.Orientation getContentBias() {
        return javafx.geometry.Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return arrange(width < 0 ? getWidth() : width, /* moves= */ false);
    }

    @Override
    protected void layoutChildren() {
        arrange(getWidth(), /* moves= */ true);
    }

    /** Returns the height of all rows. */
    private double arrange(double width, boolean moves) {
        List<Node> tiles = getManagedChildren();
        if (tiles.isEmpty()) {
            return 0;
        }
        int columns = (int) Math.max(
                1, Math.min(maxColumns, (width + GAP) / (tiles.get(0).minWidth(-1) + GAP)));
        double tileWidth = Math.floor((width + GAP) / columns - GAP);
        double top = 0;
        for (int first = 0; first < tiles.size(); first += columns) {
            List<Node> row = tiles.subList(first, Math.min(tiles.size(), first + columns));
            double height = snapSizeY(row.stream()
                    .mapToDouble(tile -> tile.prefHeight(tileWidth))
                    .max()
                    .orElseThrow());
            for (int column = 0; moves && column < row.size(); column++) {
                row.get(column).resizeRelocate(column * (tileWidth + GAP), top, tileWidth, height);
            }
            top += height + GAP;
        }
        return top - GAP;
    }
}
