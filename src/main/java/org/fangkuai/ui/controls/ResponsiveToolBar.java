package org.fangkuai.ui.controls;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * The only item of a toolbar, which holds all its controls. A toolbar would hide the controls that do not fit. This box
 * instead adds one pseudo-class after another until they all fit, and the style sheet says how each step saves space.
 */
public final class ResponsiveToolBar extends HBox {
    private static final List<PseudoClass> STEPS = Stream.of("snug", "narrow", "tight")
            .map(PseudoClass::getPseudoClass)
            .toList();

    private double fittedWidth;
    private double fittedPrefWidth;

    public ResponsiveToolBar() {
        getStyleClass().add("responsive-bar");
        setMinWidth(0);
        setPrefWidth(0);
        setHgrow(this, Priority.ALWAYS);
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() != fittedWidth || computePrefWidth(-1) != fittedPrefWidth) {
            if (getPseudoClassStates().contains(STEPS.get(0))) {
                STEPS.forEach(step -> pseudoClassStateChanged(step, false));
                applyCss();
            }
            for (Iterator<PseudoClass> steps = STEPS.iterator();
                    steps.hasNext() && computePrefWidth(-1) > getWidth(); ) {
                pseudoClassStateChanged(steps.next(), true);
                applyCss();
            }
            fittedWidth = getWidth();
            fittedPrefWidth = computePrefWidth(-1);
        }
        super.layoutChildren();
    }
}
