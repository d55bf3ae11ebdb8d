package org.fangkuai.ui.game;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fangkuai.board.Well;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.paint.Surface;

/**
 * Lays out a well, which is the first child, between two columns of cards. The well is centred and as large as whole
 * pixels a cell allow. Cards are placed in order, each on its side, or on the other if its own is full; one that fits
 * on neither is left out. The font size, and with it every {@code em}, follows the window.
 */
public final class WellLayout extends Pane {
    private static final String SIDE = "well-layout-side";
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");
    private static final double SMALLEST_EM = 11;
    private static final double EMS_HIGH = 50;
    private static final double EMS_WIDE = 52;
    private static final double COMPACT_BELOW_EMS = 47;
    private static final double COLUMN_EMS = 13.2;

    private static final PseudoClass SLIM = PseudoClass.getPseudoClass("slim");
    private static final double SLIM_EMS_WIDE = 34;
    private static final double SLIM_COLUMN_EMS = 5.6;

    private int rows = 1;
    private boolean slim;
    private double em;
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

    /** Slim cards leave room for a second well. */
    void setShape(int shownRows, boolean slim) {
        rows = shownRows;
        this.slim = slim;
        pseudoClassStateChanged(SLIM, slim);
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        scaleText();
        double margin = snapSpaceY((compact ? 0.7 : 1.7) * em);
        double gutter = snapSpaceX((slim ? 0.35 : compact ? 0.8 : 1.4) * em);
        double column = snapSizeX((slim ? SLIM_COLUMN_EMS : COLUMN_EMS) * em);
        Region well = (Region) getChildren().get(0);
        double frame = well.snappedLeftInset() + well.snappedRightInset();
        double cell = new Surface(getWidth(), getHeight(), CanvasPane.renderScale(this))
                .floor(Math.min(
                        (getHeight() - 2 * margin - frame) / rows,
                        (getWidth() - 2 * (column + 2 * gutter) - frame) / Well.WIDTH));
        double width = cell * Well.WIDTH + frame;
        double height = cell * rows + frame;
        double left = snapPositionX((getWidth() - width) / 2);
        double top = snapPositionY((getHeight() - height) / 2);
        well.resizeRelocate(left, top, width, height);
        placeCards(Map.of(HPos.LEFT, left - gutter - column, HPos.RIGHT, left + width + gutter), top, column);
    }

    private void placeCards(Map<HPos, Double> columns, double top, double width) {
        double gap = snapSpaceY((compact ? 0.45 : 0.85) * em);
        Map<HPos, Double> filledTo = new EnumMap<>(HPos.class);
        for (Node card : getChildren().subList(1, getChildren().size())) {
            double height = snapSizeY(card.prefHeight(width));
            HPos own = getSide(card);
            Optional<HPos> side = Stream.of(own, own == HPos.LEFT ? HPos.RIGHT : HPos.LEFT)
                    .filter(each -> card.isManaged() && filledTo.getOrDefault(each, top) + height <= getHeight())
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
                SMALLEST_EM,
                Math.floor(Math.min(getHeight() / EMS_HIGH, getWidth() / (slim ? SLIM_EMS_WIDE : EMS_WIDE)) + 0.25));
        boolean cramped = getHeight() / wanted < COMPACT_BELOW_EMS;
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
