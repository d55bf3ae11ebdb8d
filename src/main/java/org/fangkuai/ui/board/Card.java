package org.fangkuai.ui.board;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.view.Views;

/** A box beside the board. */
class Card extends VBox {
    Card() {
        getStyleClass().add("card");
    }

    Card(ObservableValue<String> heading) {
        this();
        getChildren().add(FitBox.of(Views.label(heading, "heading")));
    }

    /** Follows a value only while this card is in a scene, so that a removed card can be garbage collected. */
    final <T> ObservableValue<T> whileShown(ObservableValue<T> value) {
        return value.when(Views.isInScene(this));
    }
}
