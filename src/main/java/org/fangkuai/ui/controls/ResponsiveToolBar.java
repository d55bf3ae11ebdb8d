package org.fangkuai.ui.controls;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * The one item of a toolbar. Where a toolbar would hide what does not fit, this takes on one pseudo-class after another
 * until it does, and the style sheet says what each gives up.
 */
public final class ResponsiveToolBar extends HBox {
    private static final List<PseudoClass> STEPS = Stream.of("snug", "narrow", "tight")
            .map(PseudoClass::getPseudoClass)
            .toList();

    private double fittedRoom;
    private double fittedNeed;

    public ResponsiveToolBar() {
        getStyleClass().add("responsive-bar");
        setMinWidth(0);
        setPrefWidth(0);
        setHgrow(this, Priority.ALWAYS);
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() != fittedRoom || computePrefWidth(-1) != fittedNeed) {
            if (getPseudoClassStates().contains(STEPS.get(0))) {
                STEPS.forEach(step -> pseudoClassStateChanged(step, false));
                applyCss();
            }
            for (Iterator<PseudoClass> steps = STEPS.iterator();
                    steps.hasNext() && computePrefWidth(-1) > getWidth(); ) {
                pseudoClassStateChanged(steps.next(), true);
                applyCss();
            }
            fittedRoom = getWidth();
            fittedNeed = computePrefWidth(-1);
        }
        super.layoutChildren();
    }
}
