package org.fangkuai.ui.controls;

import javafx.css.PseudoClass;
import javafx.scene.layout.VBox;

/** The room under the toolbar of a review or of practice. In a small window it takes on a pseudo-class that tightens its cards. */
public final class CompactPane extends VBox {
    private static final PseudoClass CRAMPED = PseudoClass.getPseudoClass("cramped");
    private static final double ROOMY_WIDTH = 820;
    private static final double ROOMY_HEIGHT = 590;

    public CompactPane() {
        getStyleClass().add("compact-pane");
    }

    @Override
    protected void layoutChildren() {
        boolean cramped = getWidth() < ROOMY_WIDTH || getHeight() < ROOMY_HEIGHT;
        if (cramped != getPseudoClassStates().contains(CRAMPED)) {
            pseudoClassStateChanged(CRAMPED, cramped);
            applyCss();
        }
        super.layoutChildren();
    }
}
