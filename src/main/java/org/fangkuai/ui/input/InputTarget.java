package org.fangkuai.ui.input;

import java.util.Optional;
import java.util.function.Predicate;
import org.fangkuai.input.Action;
import org.fangkuai.input.PhysicalKey;

/** A view model that is played with keys and gamepad buttons. */
public interface InputTarget {
    /** The action that a key has here, if any. */
    Optional<Action> actionOf(PhysicalKey key);

    /** Also called for the system's key repeat, which the target must ignore. */
    void press(PhysicalKey key);

    void release(PhysicalKey key);

    /**
     * Called when the release of some keys will never be reported, because the focus has moved or a gamepad was
     * unplugged.
     */
    void interrupt(Predicate<PhysicalKey> lost);

    default void interrupt() {
        interrupt(key -> true);
    }
}
