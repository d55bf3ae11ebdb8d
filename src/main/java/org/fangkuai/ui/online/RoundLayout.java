package org.fangkuai.ui.online;

import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Lays out the large board, the other boards at its right, and the chat. The chat takes its room from the other boards,
 * so that a long line never moves the player's own. If the other boards are not managed, the large one has all the room.
 */
public final class RoundLayout extends Pane {
    private static final double SHARE_BESIDE_ONE = 0.5;
    private static final double SHARE_AMONG_MANY = 0.56;
    private static final double SHARE_IN_PORTRAIT = 0.7;

    /** In portrait the chat has the whole width, and this share of the height is kept free for it. */
    private static final double CHAT_SHARE_IN_PORTRAIT = 0.09;

    private boolean besideOne;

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
        boolean portrait = getWidth() < getHeight();
        double split = snapPositionX(
                getWidth() * (portrait ? SHARE_IN_PORTRAIT : besideOne ? SHARE_BESIDE_ONE : SHARE_AMONG_MANY));
        double chatLeft = portrait ? 0 : split;
        double chatHeight = snapSizeY(chat.prefHeight(getWidth() - chatLeft));
        double kept = portrait ? snapSizeY(getHeight() * CHAT_SHARE_IN_PORTRAIT) : 0;
        large.resizeRelocate(0, 0, split, getHeight() - kept);
        others.resizeRelocate(split, 0, getWidth() - split, getHeight() - Math.max(kept, chatHeight));
        chat.resizeRelocate(chatLeft, getHeight() - chatHeight, getWidth() - chatLeft, chatHeight);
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
