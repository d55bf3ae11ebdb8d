package org.fangkuai.ui.online;

import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Lays out the lobby's cards, which are the invitation, the players, the game and the chat. The first two stand left of
 * the others, or above them in portrait.
 */
public final class LobbyLayout extends Pane {
    private static final double PLAYERS_SHARE = 0.6;
    private static final double GAP_SHARE = 0.014;

    @Override
    protected void layoutChildren() {
        Node invitation = getChildren().get(0);
        Node players = getChildren().get(1);
        Node game = getChildren().get(2);
        Node chat = getChildren().get(3);
        double gap = snapSpaceX(GAP_SHARE * Math.min(getWidth(), getHeight())) + 2;
        if (getHeight() > getWidth()) {
            double half = snapSizeX((getWidth() - gap) / 2);
            double below = snapSizeY(Math.max(game.prefHeight(half), getHeight() * (1 - PLAYERS_SHARE) / 2));
            double top = getHeight() - below;
            stack(invitation, players, new Rectangle2D(0, 0, getWidth(), Math.max(0, top - gap)), gap);
            game.resizeRelocate(0, top, half, below);
            chat.resizeRelocate(half + gap, top, getWidth() - half - gap, below);
        } else {
            double left = snapSizeX(getWidth() * PLAYERS_SHARE);
            stack(invitation, players, new Rectangle2D(0, 0, left, getHeight()), gap);
            stack(game, chat, new Rectangle2D(left + gap, 0, Math.max(0, getWidth() - left - gap), getHeight()), gap);
        }
    }

    /** Gives the upper card the height that it asks for, and the lower one the rest. */
    private void stack(Node upper, Node lower, Rectangle2D area, double gap) {
        double height = snapSizeY(upper.prefHeight(area.getWidth()));
        upper.resizeRelocate(area.getMinX(), 0, area.getWidth(), height);
        lower.resizeRelocate(area.getMinX(), height + gap, area.getWidth(), area.getHeight() - height - gap);
    }
}
