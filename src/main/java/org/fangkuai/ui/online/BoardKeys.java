package org.fangkuai.ui.online;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.input.Action;
import org.fangkuai.input.BounceFilter;
import org.fangkuai.input.HeldKeys;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.rules.Button;

/** Turns the player's keys into inputs for their board. As in Play, key repeat and bounces are ignored. */
final class BoardKeys {
    private final HeldKeys held = new HeldKeys();
    private final BounceFilter bounces = new BounceFilter();
    private final ObjLongConsumer<PlayerInput> board;

    BoardKeys(ObjLongConsumer<PlayerInput> board) {
        this.board = board;
    }

    /** Call this before each pulse, press and release. */
    void advanceTo(long nanos, boolean pulsing) {
        bounces.advanceTo(nanos, pulsing, this::letGo);
    }

    void press(PhysicalKey key, Action action, long nanos) {
        if (bounces.press(key, action)) {
            held.press(key, action).forEach(input -> board.accept(input, nanos));
        }
    }

    void release(PhysicalKey key, long nanos) {
        if (bounces.release(key)) {
            letGo(key, nanos);
        }
    }

    /** Releases the keys whose release will never be reported. The other keys stay down. */
    void forget(Predicate<PhysicalKey> lost, long nanos) {
        Set<Button> released = new LinkedHashSet<>(held.buttons());
        held.forget(lost);
        bounces.forget(lost);
        held.buttons().forEach(released::remove);
        released.forEach(button -> board.accept(new PlayerInput.Release(button), nanos));
    }

    private void letGo(PhysicalKey key, long nanos) {
        held.release(key)
                .flatMap(Action::button)
                .ifPresent(button -> board.accept(new PlayerInput.Release(button), nanos));
    }
}
