package org.fangkuai.ui.game;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Lays out the boards, which are the first child, and the result, which is the second. The boards have all the room
 * until there is a result. It stands at their right, or under them in a window that is higher than wide. Its font size,
 * and with it every {@code em}, scales with the window.
 */
public final class ResultLayout extends Pane {
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");
    private static final double MIN_EM = 11;
    private static final double PANEL_WIDTH_EMS = 41;
    private static final double PANEL_HEIGHT_EMS = 50;
    private static final double MARGIN_EMS = 0.6;

    /** The width of the pane that a bare board fills, as a share of its height. */
    private static final double BOARD_ASPECT = 0.5;

    /** The least share that the board gets of the height, if the result is below it, or the most of the width. */
    private static final double BOARD_SHARE = 0.42;

    /** In a tall window the result takes no more than this share of the height. */
    private static final double TALL_RESULT_SHARE = 0.52;

    private double em;

    @Override
    protected void layoutChildren() {
        List<Node> children = getManagedChildren();
        Node boards = children.get(0);
        if (children.size() == 1) {
            boards.resizeRelocate(0, 0, getWidth(), getHeight());
        } else if (getHeight() > getWidth()) {
            placeBelow(boards, children.get(1));
        } else {
            placeBeside(boards, children.get(1));
        }
    }

    private void placeBeside(Node boards, Node result) {
        double board = snapSizeX(Math.min(getHeight() * BOARD_ASPECT, getWidth() * BOARD_SHARE));
        double margin = scale(result, getWidth() - board, getHeight());
        double gap = snapSpaceX(margin / 2);
        double width = snapSizeX(Math.min(getWidth() - board - gap - margin, result.prefWidth(-1)));
        double height = snapSizeY(Math.min(getHeight() - 2 * margin, result.prefHeight(width)));
        double left = snapPositionX((getWidth() - board - gap - width - margin) / 2);
        boards.resizeRelocate(left, 0, board, getHeight());
        result.resizeRelocate(left + board + gap, snapPositionY((getHeight() - height) / 2), width, height);
    }

    private void placeBelow(Node boards, Node result) {
        double room = Math.min(
                getHeight() * (1 - BOARD_SHARE), Math.max(getHeight() * TALL_RESULT_SHARE, PANEL_HEIGHT_EMS * MIN_EM));
        double margin = scale(result, getWidth(), room);
        double width = snapSizeX(Math.min(getWidth() - 2 * margin, result.prefWidth(-1)));
        double height = snapSizeY(Math.min(room - margin, result.prefHeight(width)));
        double top = snapPositionY(getHeight() - height - margin);
        boards.resizeRelocate(0, 0, getWidth(), top);
        result.resizeRelocate(snapPositionX((getWidth() - width) / 2), top, width, height);
    }

    /** Sets the result's font size for the room that it has, and returns its margin. */
    private double scale(Node result, double width, double height) {
        double wanted = Math.max(MIN_EM, Math.floor(Math.min(width / PANEL_WIDTH_EMS, height / PANEL_HEIGHT_EMS)));
        boolean cramped = height / wanted < PANEL_HEIGHT_EMS - 2;
        if (wanted != em || cramped != result.getPseudoClassStates().contains(COMPACT)) {
            em = wanted;
            result.setStyle("-fx-font-size: " + (int) em + "px;");
            result.pseudoClassStateChanged(COMPACT, cramped);
            result.applyCss();
        }
        return snapSpaceY((cramped ? MARGIN_EMS : 3 * MARGIN_EMS) * em);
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
