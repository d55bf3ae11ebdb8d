package org.fangkuai.ui.controls;

import javafx.css.PseudoClass;
import javafx.scene.layout.VBox;

/**
 * The area under the toolbar of the review and practice screens. In a small window it gets the {@code cramped}
 * pseudo-class, which makes its cards more compact.
 */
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
