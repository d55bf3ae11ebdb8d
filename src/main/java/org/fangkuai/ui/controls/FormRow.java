package org.fangkuai.ui.controls;

import javafx.beans.DefaultProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.ui.view.Views;
import org.jspecify.annotations.Nullable;

/** A row of a form: a title, an optional hint under the title, and the control that the title labels. */
@DefaultProperty("control")
public final class FormRow extends HBox {
    /** In a narrow dialog the control gives way, or the title would wrap after each letter. */
    private static final double MIN_LABEL_WIDTH = 84;

    private final Label title = new Label();
    private final Label hint = new Label();
    private @Nullable Node control;

    public FormRow() {
        getStyleClass().add("form-row");
        hint.getStyleClass().add("hint");
        title.setWrapText(true);
        hint.setWrapText(true);
        Views.showWhile(hint.textProperty().isNotEmpty(), hint);
        VBox labels = new VBox(title, hint);
        labels.setAlignment(Pos.CENTER_LEFT);
        labels.setMinHeight(USE_PREF_SIZE);
        labels.setPrefWidth(0);
        labels.setMinWidth(MIN_LABEL_WIDTH);
        setHgrow(labels, Priority.ALWAYS);
        getChildren().add(labels);
    }

    public StringProperty titleProperty() {
        return title.textProperty();
    }

    public String getTitle() {
        return title.getText();
    }

    public StringProperty hintProperty() {
        return hint.textProperty();
    }

    public String getHint() {
        return hint.getText();
    }

    public @Nullable Node getControl() {
        return control;
    }

    public void setControl(Node node) {
        getChildren().remove(control);
        control = node;
        title.setLabelFor(node);
        node.accessibleTextProperty().bind(title.textProperty());
        getChildren().add(node);
    }
}
