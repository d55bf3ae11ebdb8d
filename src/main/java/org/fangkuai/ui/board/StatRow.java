package org.fangkuai.ui.board;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.fangkuai.ui.view.Views;

/** A name on the left and its number on the right. */
final class StatRow extends HBox {
    StatRow(String id, ObservableValue<String> name, ObservableValue<String> value) {
        Label caption = Views.label(name, "caption");
        Label number = Views.label(value, "number");
        number.setId(id);
        number.setMinWidth(USE_PREF_SIZE);
        caption.setLabelFor(number);
        setHgrow(caption, Priority.ALWAYS);
        getStyleClass().add("stat-row");
        getChildren().addAll(caption, number);
    }
}
