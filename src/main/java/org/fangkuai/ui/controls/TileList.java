package org.fangkuai.ui.controls;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** A page of tiles that scrolls. */
public final class TileList extends ScrollPane {
    private static final double MARGIN = 64;

    public TileList() {
        getStyleClass().add("tile-list");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(false);
    }

    /** Gives the focus to a node of this page, and scrolls to it if it is out of sight. */
    public void focus(Node node) {
        applyCss();
        getScene().getRoot().layout();
        node.requestFocus();
        Bounds place = getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double view = getViewportBounds().getHeight();
        double hidden = getContent().getLayoutBounds().getHeight() - view;
        double top = getVvalue() * hidden;
        if (hidden > 0 && (place.getMinY() < top || place.getMaxY() > top + view)) {
            setVvalue(Math.max(0, Math.min(1, (place.getMinY() - MARGIN) / hidden)));
        }
    }
}
