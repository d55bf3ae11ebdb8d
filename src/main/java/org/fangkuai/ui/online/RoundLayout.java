package org.fangkuai.ui.online;

import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Lays out the large board, the other boards at its right, and the chat, and scales the font size with the window. If the
 * other boards are not managed, the large one has all the room.
 */
public final class RoundLayout extends Pane {
    private static final double SHARE_BESIDE_ONE = 0.5;
    private static final double SHARE_AMONG_MANY = 0.56;
    private static final double SHARE_IN_PORTRAIT = 0.7;

    /** The width that the large board and its cards can use, as a share of their height. */
    private static final double LARGE_ASPECT = 0.86;

    private static final double MIN_EM = 11;
    private static final double MAX_EM = 20;

    /** The side of the square that has the pane's area, in ems. */
    private static final double SIDE_EMS = 58;

    private final DoubleProperty em = new SimpleDoubleProperty();
    private boolean besideOne;

    ObservableValue<Number> em() {
        return em;
    }

    /** A lone opponent's board is as large as the player's. */
    void setBesideOne(boolean lone) {
        besideOne = lone;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        Node large = getChildren().get(0);
        Node others = getChildren().get(1);
        Node chat = getChildren().get(2);
        if (!others.isManaged()) {
            large.resizeRelocate(0, 0, getWidth(), getHeight());
            return;
        }
        scaleText();
        boolean portrait = getWidth() < getHeight();
        double split = snapPositionX(portrait ? SHARE_IN_PORTRAIT * getWidth() : splitInLandscape());
        // The chat stands under both boards where they must be equally high, and where there is height to spare.
        double chatLeft = portrait || besideOne ? 0 : split;
        double top = snapPositionY(getHeight() - chat.prefHeight(-1));
        large.resizeRelocate(0, 0, split, chatLeft == 0 ? top : getHeight());
        others.resizeRelocate(split, 0, getWidth() - split - (besideOne ? 0 : snapSpaceX(em.get() / 3)), top);
        chat.resizeRelocate(chatLeft, top, getWidth() - chatLeft, getHeight() - top);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    private double splitInLandscape() {
        return besideOne
                ? SHARE_BESIDE_ONE * getWidth()
                : Math.min(SHARE_AMONG_MANY * getWidth(), LARGE_ASPECT * getHeight());
    }

    private void scaleText() {
        double wanted = Math.max(MIN_EM, Math.min(MAX_EM, Math.floor(Math.sqrt(getWidth() * getHeight()) / SIDE_EMS)));
        if (wanted != em.get()) {
            em.set(wanted);
            setStyle("-fx-font-size: " + (int) wanted + "px;");
            applyCss();
        }
    }
}
