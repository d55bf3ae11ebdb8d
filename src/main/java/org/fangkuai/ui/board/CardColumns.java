package org.fangkuai.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/**
 * Places cards in two columns. They are placed in order, each on its own side, or on the other side if its own is full.
 * A card that fits on neither is hidden.
 *
 * @param bottom where the columns should end, which is at the board's floor
 * @param limit where they must end
 */
record CardColumns(Region pane, double width, double gap, double top, double bottom, double limit) {
    private static final String SIDE = "card-side";

    static void setSide(Node card, HPos side) {
        card.getProperties().put(SIDE, side);
    }

    void place(List<Node> cards, double leftX, double rightX) {
        List<Node> left = new ArrayList<>();
        List<Node> right = new ArrayList<>();
        for (Node card : cards) {
            Optional<List<Node>> column = (card.getProperties().get(SIDE) == HPos.LEFT
                            ? Stream.of(left, right)
                            : Stream.of(right, left))
                    .filter(above -> endOf(above) + heightOf(card) <= limit)
                    .findFirst();
            card.setVisible(column.isPresent());
            column.ifPresent(chosen -> chosen.add(card));
        }
        stack(left, leftX);
        stack(right, rightX);
    }

    /** The callout takes the spare height, so that the figures under it stand level with the floor. */
    private void stack(List<Node> column, double x) {
        double spare = Math.max(0, bottom + gap - endOf(column));
        double y = top;
        for (Node card : column) {
            double height = heightOf(card) + (card instanceof CalloutView ? spare : 0);
            card.resizeRelocate(x, y, width, height);
            y += height + gap;
        }
    }

    private double endOf(List<Node> column) {
        return top + column.stream().mapToDouble(card -> heightOf(card) + gap).sum();
    }

    private double heightOf(Node card) {
        return pane.snapSizeY(card.prefHeight(width));
    }
}
