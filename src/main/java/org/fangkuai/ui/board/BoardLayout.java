package org.fangkuai.ui.board;

import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fangkuai.board.Board;
import org.fangkuai.text.Names;
import org.fangkuai.ui.paint.Surface;

/**
 * Lays out a board between two columns of cards. The first three children are the board, the garbage lane at its left
 * and the footer under it, and the rest are the cards. The board is centred, and is as large as possible with a whole
 * number of pixels per cell. The font size, and with it every {@code em}, scales with the window.
 */
public final class BoardLayout extends Pane {
    private static final int FIRST_CARD = 3;
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");

    /**
     * The style sheet's font size. It matches a window of the default size, which therefore need not apply CSS again.
     */
    private static final double DEFAULT_EM = 14;

    private static final double MIN_EM = 11;
    private static final double COMPACT_SHORTFALL_EMS = 3;
    private static final double LANE_EMS = 0.75;

    /** A pane that is narrower than this share of its height counts as portrait. */
    private static final double PORTRAIT = 0.92;

    /** In a pane that is narrower still, the text is made smaller by a factor, to leave the board more of the width. */
    private static final double TALL = 0.62;

    private static final double TALL_TEXT = 0.76;

    /** In a narrower pane, slim cards would be wider than their board. */
    private static final double MIN_SLIM_WIDTH = 250;

    private int rows = 1;
    private Density wanted = Density.FULL;
    private final ReadOnlyObjectWrapper<Density> fitted = new ReadOnlyObjectWrapper<>(Density.FULL);
    private double em = DEFAULT_EM;
    private boolean compact;

    /** The density that is in use, which depends on the pane's size. */
    ObservableValue<Density> density() {
        return fitted.getReadOnlyProperty();
    }

    /** Replaces the cards. The board stays in place, and so keeps the focus. */
    void arrange(int shownRows, Density wantedDensity, List<Node> cards) {
        getChildren().remove(FIRST_CARD, getChildren().size());
        getChildren().addAll(cards);
        rows = shownRows;
        wanted = wantedDensity;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        restyle();
        Density density = fitted.get();
        Region board = (Region) getChildren().get(0);
        Node lane = getChildren().get(1);
        Node footer = getChildren().get(2);
        double margin = snapSpaceY((compact ? 0.5 : 1.5) * em);
        double gutter = snapSpaceX((compact ? Math.min(0.8, density.gutter) : density.gutter) * em);
        double column = snapSizeX(density.column * em);
        double laneWidth = lane.isManaged() ? snapSizeX(LANE_EMS * em * (density == Density.BARE ? 0.7 : 1)) : 0;

        double below = snapSizeY(footer.prefHeight(-1));
        double frame = board.snappedLeftInset() + board.snappedRightInset();
        double cell = Math.max(
                0,
                Surface.of(this)
                        .floor(Math.min(
                                (getHeight() - margin - Math.max(margin, below + margin / 4) - frame) / rows,
                                (getWidth() - 2 * (column + 2 * gutter) - laneWidth - frame) / Board.WIDTH)));
        double width = cell * Board.WIDTH + frame;
        double height = cell * rows + frame;
        double left = snapPositionX((getWidth() - width + laneWidth) / 2);
        double top = snapPositionY((getHeight() - height - Math.max(0, below - margin * 0.75)) / 2);
        double laneLeft = left - laneWidth;
        board.resizeRelocate(left, top, width, height);
        lane.resizeRelocate(laneLeft, top + board.snappedTopInset(), laneWidth, cell * rows);
        footer.resizeRelocate(left + board.snappedLeftInset(), top + height, width - frame, below);

        List<Node> cards =
                getChildren().stream().skip(FIRST_CARD).filter(Node::isManaged).toList();
        if (density == Density.BARE) {
            cards.forEach(card -> card.setVisible(false));
        } else {
            new CardColumns(
                            this,
                            column,
                            snapSpaceY((compact ? 0.45 : 0.7) * em),
                            top,
                            top + height,
                            getHeight() - margin / 2)
                    .place(cards, laneLeft - gutter - column, left + width + gutter);
        }
    }

    private Density fittingDensity() {
        if (wanted == Density.SLIM && getWidth() < MIN_SLIM_WIDTH) {
            return Density.BARE;
        }
        return wanted == Density.FULL && getWidth() < PORTRAIT * getHeight() ? Density.NARROW : wanted;
    }

    /** Chooses the density and the font size for the pane's size. */
    private void restyle() {
        Density fitting = fittingDensity();
        double byWidth = getWidth() / fitting.paneWidth * (getWidth() < TALL * getHeight() ? TALL_TEXT : 1);
        double size = Math.max(MIN_EM, Math.floor(Math.min(getHeight() / fitting.paneHeight, byWidth) + 0.25));
        boolean cramped = getHeight() / size < fitting.paneHeight - COMPACT_SHORTFALL_EMS;
        if (fitting != fitted.get() || size != em || cramped != compact) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass(Names.of(fitted.get())), false);
            pseudoClassStateChanged(PseudoClass.getPseudoClass(Names.of(fitting)), true);
            pseudoClassStateChanged(COMPACT, cramped);
            fitted.set(fitting);
            em = size;
            compact = cramped;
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
