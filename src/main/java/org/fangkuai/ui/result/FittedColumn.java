package org.fangkuai.ui.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Stacks its children, and hides optional ones if they do not all fit. Each child gets its preferred height, and spare
 * room goes to the one that grows. The children are parted by their own padding.
 */
public final class FittedColumn extends Pane {
    private static final String OPTIONAL = "fitted-column-optional";
    private static final String GROWTH = "fitted-column-growth";

    /** Marks a child as optional. The one with the lowest number is the first to be hidden. */
    public static void setOptional(Node child, int order) {
        child.getProperties().put(OPTIONAL, order);
    }

    /** Returns 0 for a child that is never hidden. */
    public static int getOptional(Node child) {
        return (int) child.getProperties().getOrDefault(OPTIONAL, 0);
    }

    /** Lets a child grow to a multiple of its preferred height. */
    public static void setGrowth(Node child, double factor) {
        child.getProperties().put(GROWTH, factor);
    }

    public static double getGrowth(Node child) {
        return (double) child.getProperties().getOrDefault(GROWTH, 1.0);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected void layoutChildren() {
        double width = inner(getWidth());
        double height = getHeight() - snappedTopInset() - snappedBottomInset();
        List<Node> shown = new ArrayList<>(getManagedChildren());
        List<Node> optional = shown.stream()
                .filter(child -> getOptional(child) > 0)
                .sorted(Comparator.comparingInt(FittedColumn::getOptional))
                .toList();
        for (Node child : optional) {
            child.setVisible(heightOf(shown, width) <= height);
            if (!child.isVisible()) {
                shown.remove(child);
            }
        }
        double spare = Math.max(0, height - heightOf(shown, width));
        boolean oneGrows = shown.stream().anyMatch(child -> getGrowth(child) > 1);
        double gap = oneGrows ? 0 : spare / Math.max(1, shown.size() - 1);
        double y = snappedTopInset();
        for (Node child : shown) {
            double own = snapSizeY(child.prefHeight(width)) + (getGrowth(child) > 1 ? spare : 0);
            child.resizeRelocate(snappedLeftInset(), snapPositionY(y), width, own);
            y += own + gap;
        }
    }

    @Override
    protected double computePrefHeight(double width) {
        return snappedTopInset()
                + snappedBottomInset()
                + this.<Node>getManagedChildren().stream()
                        .mapToDouble(child -> snapSizeY(getGrowth(child) * child.prefHeight(inner(width))))
                        .sum();
    }

    private double inner(double width) {
        return width < 0 ? -1 : width - snappedLeftInset() - snappedRightInset();
    }

    private double heightOf(List<Node> children, double width) {
        return children.stream()
                .mapToDouble(child -> snapSizeY(child.prefHeight(width)))
                .sum();
    }
}
