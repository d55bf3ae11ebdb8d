package org.fangkuai.device;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.fangkuai.input.PadButton;

/**
 * Turns one gamepad's stick and triggers into buttons. The release threshold is lower than the press threshold, so that
 * a button does not flicker.
 */
final class Axes {
    private static final double PRESS_THRESHOLD = 0.55;
    private static final double RELEASE_THRESHOLD = 0.4;

    private final int unit;
    private final Set<PadButton> down = EnumSet.noneOf(PadButton.class);

    Axes(int unit) {
        this.unit = unit;
    }

    /**
     * Updates a button from how far its axis is pushed toward it, from 0 to 1. Returns the press or release, if there
     * is one.
     */
    Optional<PadEvent> push(PadButton button, double amount) {
        boolean changed =
                amount >= PRESS_THRESHOLD ? down.add(button) : amount < RELEASE_THRESHOLD && down.remove(button);
        return changed ? Optional.of(new PadEvent.Changed(unit, button, down.contains(button))) : Optional.empty();
    }
}
