package org.fangkuai.ui.board;

import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.layout.VBox;
import org.fangkuai.session.ViewState;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** Shows the current {@link Callout} over a board. */
public final class CalloutView extends VBox {
    private static final PseudoClass LARGE = PseudoClass.getPseudoClass("large");

    public CalloutView() {
        getStyleClass().add("callout");
        setMouseTransparent(true);
        setMinSize(0, 0);
    }

    void follow(Texts texts, ObservableValue<ViewState> view) {
        ObservableValue<Callout> callout = view.map(Callout::of);
        // A binding would mark the node as changed at every pulse, and a change to an empty node redraws the whole
        // window.
        callout.map(Callout::opacity).subscribe(this::setOpacity);
        callout.map(Callout::large).subscribe(large -> pseudoClassStateChanged(LARGE, large));
        callout.map(Callout::lines).subscribe(lines -> {
            getChildren().clear();
            lines.forEach(line ->
                    getChildren().add(Views.label(texts.of(line), getChildren().isEmpty() ? "first" : "more")));
        });
    }
}
