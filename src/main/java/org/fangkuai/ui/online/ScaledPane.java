package org.fangkuai.ui.online;

import javafx.css.PseudoClass;
import javafx.scene.layout.StackPane;

/** Centres a page, and scales the font size, and with it every {@code em}, with the window. */
public final class ScaledPane extends StackPane {
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");
    private static final double MIN_EM = 11;

    /** The room that a page needs in ems, in landscape. In portrait the two change places. */
    private static final double LONG_SIDE_EMS = 62;

    private static final double SHORT_SIDE_EMS = 45;

    private double em;

    public ScaledPane() {
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    @Override
    protected void layoutChildren() {
        double fitting = Math.min(
                Math.max(getWidth(), getHeight()) / LONG_SIDE_EMS, Math.min(getWidth(), getHeight()) / SHORT_SIDE_EMS);
        double wanted = Math.max(MIN_EM, Math.floor(fitting));
        if (wanted != em) {
            em = wanted;
            setStyle("-fx-font-size: " + (int) em + "px;");
            pseudoClassStateChanged(COMPACT, em == MIN_EM);
            applyCss();
        }
        super.layoutChildren();
    }
}
