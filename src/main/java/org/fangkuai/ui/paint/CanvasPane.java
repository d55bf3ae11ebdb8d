package org.fangkuai.ui.paint;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;

/** A pane whose first child is a Canvas that fills it, pixel for pixel. */
public final class CanvasPane extends Pane {
    /** Paints a whole Canvas from a picture. */
    @FunctionalInterface
    public interface Painter<T> {
        void paint(Canvas canvas, Surface surface, T picture);
    }

    private final ObjectProperty<Surface> surface = new SimpleObjectProperty<>(new Surface(0, 0, 1, 1));

    /** Paints whenever the picture or the Canvas's size changes, and at no other time. */
    public <T> void show(ObservableValue<T> picture, Painter<T> painter) {
        picture.subscribe(shown -> painter.paint(canvas(), surface.get(), shown));
        surface.subscribe((before, now) -> painter.paint(canvas(), now, picture.getValue()));
    }

    @Override
    protected void layoutChildren() {
        canvas().setManaged(false);
        surface.set(Surface.of(this));
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    Canvas canvas() {
        return (Canvas) getChildren().get(0);
    }
}
