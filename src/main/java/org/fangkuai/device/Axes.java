package org.fangkuai.device;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.fangkuai.input.PadButton;

/** Makes buttons of one pad's stick and triggers. Each lets go later than it grips, so that it does not chatter. */
final class Axes {
    private static final double GRIPS = 0.55;
    private static final double LETS_GO = 0.4;

    private final int unit;
    private final Set<PadButton> down = EnumSet.noneOf(PadButton.class);

    Axes(int unit) {
        this.unit = unit;
    }

    /** The change, if any, when the axis of a button is pushed this far toward it, 1 being all the way. */
    Optional<PadEvent> push(PadButton button, double amount) {
        boolean changed = amount >= GRIPS ? down.add(button) : amount < LETS_GO && down.remove(button);
        return changed ? Optional.of(new PadEvent.Changed(unit, button, down.contains(button))) : Optional.empty();
    }
}
