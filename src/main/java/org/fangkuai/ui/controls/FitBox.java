package org.fangkuai.ui.controls;

import javafx.beans.DefaultProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;

/**
 * Holds a label of one line, and shrinks it where a label would end in an ellipsis. A number that changes costs no
 * layout of the window either, because all digits are equally wide and the label is laid out alone.
 */
@DefaultProperty("label")
public final class FitBox extends StackPane {
    private final Scale scale = new Scale();
    private Label label = new Label();

    public FitBox() {
        getStyleClass().add("fit-box");
    }

    public static FitBox of(Label label) {
        FitBox box = new FitBox();
        box.setLabel(label);
        return box;
    }

    public Label getLabel() {
        return label;
    }

    public void setLabel(Label content) {
        label = content;
        label.setManaged(false);
        label.getTransforms().add(scale);
        label.textProperty().map(text -> text.replaceAll("\\d", "0")).subscribe(shape -> requestLayout());
        label.fontProperty().subscribe(font -> requestLayout());
        getChildren().setAll(label);
    }

    @Override
    protected void layoutChildren() {
        double width = snapSizeX(label.prefWidth(-1));
        double height = snapSizeY(label.prefHeight(-1));
        double factor = width > getWidth() ? getWidth() / width : 1;
        double spare = getWidth() - factor * width;
        double left = switch (getAlignment().getHpos()) {
            case LEFT -> 0;
            case CENTER -> spare / 2;
            case RIGHT -> spare;
        };
        scale.setX(factor);
        scale.setY(factor);
        label.resize(width, height);
        label.setLayoutX(snapPositionX(left));
        label.setLayoutY(snapPositionY((getHeight() - factor * height) / 2));
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        return label.prefWidth(-1);
    }

    @Override
    protected double computeMinHeight(double width) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return label.prefHeight(-1);
    }
}
