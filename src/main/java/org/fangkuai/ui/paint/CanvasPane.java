package org.fangkuai.ui.paint;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;

/** Gives the Canvas inside it its own size. The Canvas is resized, never scaled, and so stays sharp. */
public final class CanvasPane extends Pane {
    private final ReadOnlyObjectWrapper<Surface> surface = new ReadOnlyObjectWrapper<>(new Surface(0, 0, 1));

    /** Changes whenever the Canvas must be painted anew. */
    public ReadOnlyObjectProperty<Surface> surface() {
        return surface.getReadOnlyProperty();
    }

    /** Device pixels for each unit of layout, on the screen that shows a node. */
    public static double renderScale(Node node) {
        Scene scene = node.getScene();
        return scene == null || scene.getWindow() == null
                ? 1
                : scene.getWindow().getRenderScaleY();
    }

    @Override
    protected void layoutChildren() {
        Canvas canvas = (Canvas) getChildren().get(0);
        canvas.setManaged(false);
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        surface.set(new Surface(getWidth(), getHeight(), renderScale(this)));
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
