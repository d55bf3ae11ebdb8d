package org.fangkuai.ui.result;

import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Makes the coloured patches of the result's charts. The style sheet gives each its colour by its name. */
final class Swatches {
    private Swatches() {}

    static Region patch(String name) {
        Region patch = new Region();
        patch.getStyleClass().addAll("patch", name);
        return patch;
    }

    /** An entry of a legend. */
    static Label label(String name) {
        Label label = new Label("", patch(name));
        label.getStyleClass().add("hint");
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }
}
