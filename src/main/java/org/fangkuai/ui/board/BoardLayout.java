package org.fangkuai.ui.board;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fangkuai.board.Board;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.paint.Surface;

/**
 * Lays out a board, which is the first child, between two columns of cards, and between the player's name and the column numbers, which are the next two children and may be hidden.
 * The board is centred, and is as large as
 * possible with a whole number of pixels per cell. Cards are placed in order, each on its own side, or on the other
 * side if its own is full. A card that fits on neither side is hidden. The font size, and with it every {@code em},
 * scales with the window.
 */
public final class BoardLayout extends Pane {
    private static final String SIDE = "board-layout-side";
    private static final int FIRST_CARD = 3;
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");
    /**
     * The style sheet's font size. It matches a window of the default size, which therefore need not apply CSS again.
     */
    private static final double DEFAULT_EM = 14;

    private static final double MIN_EM = 11;

    private static final double COMPACT_SHORTFALL_EMS = 3;

    private static final PseudoClass SLIM = PseudoClass.getPseudoClass("slim");
    /**
     * How much room the cards get. The values are in ems: the pane's intended width and height, the width of a column
     * of cards, and the gutter beside that column.
     */
    enum Density {
        FULL(52, 50, 13.2, 1.4),
        /** For two boards side by side. */
        SLIM(34, 50, 5.6, 0.35),
        /** For a board beside a panel, whose only cards are the hold and the queue. */
        STUDY(40, 44, 5.6, 0.4),
        /** A small board without cards. */
        BARE(34, 50, 0, 0.2);

        private final double paneWidth;
        private final double paneHeight;
        private final double column;
        private final double gutter;

        Density(double paneWidth, double paneHeight, double column, double gutter) {
            this.paneWidth = paneWidth;
            this.paneHeight = paneHeight;
            this.column = column;
            this.gutter = gutter;
        }
    }

    private int rows = 1;
    private Density density = Density.FULL;
    private double em = DEFAULT_EM;
    private boolean compact;

    public static void setSide(Node card, HPos side) {
        card.getProperties().put(SIDE, side);
        if (card.getParent() != null) {
            card.getParent().requestLayout();
        }
    }

    public static HPos getSide(Node card) {
        return (HPos) card.getProperties().getOrDefault(SIDE, HPos.RIGHT);
    }

    /** Replaces the cards. The board stays in place, and so keeps the focus. */
    void arrange(int shownRows, Density wanted, List<Node> cards) {
        getChildren().remove(FIRST_CARD, getChildren().size());
        getChildren().addAll(cards);
        rows = shownRows;
        density = wanted;
        pseudoClassStateChanged(SLIM, density != Density.FULL);
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        scaleText();
        double margin = snapSpaceY((compact ? 0.7 : 1.7) * em);
        double gutter = snapSpaceX((compact ? Math.min(0.8, density.gutter) : density.gutter) * em);
        double column = snapSizeX(density.column * em);
        Region board = (Region) getChildren().get(0);
        Node name = getChildren().get(1);
        double above = name.isVisible() ? snapSizeY(name.prefHeight(-1)) : 0;
        Node numbers = getChildren().get(2);
        double below = numbers.isVisible() ? snapSizeY(numbers.prefHeight(-1)) : 0;
        double frame = board.snappedLeftInset() + board.snappedRightInset();
        double cell = new Surface(getWidth(), getHeight(), CanvasPane.renderScale(this))
                .floor(Math.min(
                        (getHeight() - 2 * margin - frame - above - below / 2) / rows,
                        (getWidth() - 2 * (column + 2 * gutter) - frame) / Board.WIDTH));
        double width = cell * Board.WIDTH + frame;
        double height = cell * rows + frame;
        double left = snapPositionX((getWidth() - width) / 2);
        double top = snapPositionY((getHeight() - height + above - below / 2) / 2);
        name.resizeRelocate(gutter, top - above, getWidth() - 2 * gutter, above);
        board.resizeRelocate(left, top, width, height);
        numbers.resizeRelocate(left + frame / 2, top + height, width - frame, below);
        placeCards(Map.of(HPos.LEFT, left - gutter - column, HPos.RIGHT, left + width + gutter), top, column);
    }

    private void placeCards(Map<HPos, Double> columns, double top, double width) {
        double gap = snapSpaceY((compact ? 0.45 : 0.85) * em);
        Map<HPos, Double> filledTo = new EnumMap<>(HPos.class);
        for (Node card : getChildren().subList(FIRST_CARD, getChildren().size())) {
            if (!card.isManaged()) {
                continue;
            }
            double height = snapSizeY(card.prefHeight(width));
            HPos own = getSide(card);
            Optional<HPos> side = Stream.of(own, own == HPos.LEFT ? HPos.RIGHT : HPos.LEFT)
                    .filter(each -> filledTo.getOrDefault(each, top) + height <= getHeight())
                    .findFirst();
            card.setVisible(side.isPresent());
            side.ifPresent(chosen -> {
                double y = filledTo.getOrDefault(chosen, top);
                card.resizeRelocate(requireNonNull(columns.get(chosen)), y, width, height);
                filledTo.put(chosen, y + height + gap);
            });
        }
    }

    private void scaleText() {
        double wanted = Math.max(
                MIN_EM, Math.floor(Math.min(getHeight() / density.paneHeight, getWidth() / density.paneWidth) + 0.25));
        boolean cramped = getHeight() / wanted < density.paneHeight - COMPACT_SHORTFALL_EMS;
        if (wanted != em || cramped != compact) {
            em = wanted;
            compact = cramped;
            pseudoClassStateChanged(COMPACT, compact);
            setStyle("-fx-font-size: " + (int) em + "px;");
            applyCss();
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }
}
