package org.fangkuai.ui.board;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;
import org.fangkuai.ui.view.Views;

/** A titled box beside the board. */
class Card extends VBox {
    Card(ObservableValue<String> heading) {
        getStyleClass().add("card");
        getChildren().add(Views.label(heading, "heading"));
    }

    /** Follows a value only while this card is in a scene, so that a removed card can be garbage collected. */
    final <T> ObservableValue<T> whileShown(ObservableValue<T> value) {
        return value.when(sceneProperty().map(scene -> true).orElse(false));
    }
}
