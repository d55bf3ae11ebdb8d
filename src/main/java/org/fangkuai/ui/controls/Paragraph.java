package org.fangkuai.ui.controls;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.fangkuai.ui.view.Views;

/** Makes labels that wrap, and are always given the height that their text needs. */
public final class Paragraph {
    private Paragraph() {}

    public static Label of(ObservableValue<String> text, String... styleClasses) {
        Label label = Views.label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }
}
