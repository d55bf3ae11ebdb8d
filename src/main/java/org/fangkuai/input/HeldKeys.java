package org.fangkuai.input;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.rules.Button;

/** The keys that one player holds down, and the inputs that they give. Several keys may share one button. */
public final class HeldKeys {
    private final Map<PhysicalKey, Action> down = new LinkedHashMap<>();

    /** Returns the inputs for the game, which are none for a command. A second key of a held button presses it anew. */
    public List<PlayerInput> press(PhysicalKey key, Action action) {
        boolean held = down.containsValue(action);
        down.put(key, action);
        return action.button()
                .<List<PlayerInput>>map(button -> held
                        ? List.of(new PlayerInput.Release(button), new PlayerInput.Press(button))
                        : List.of(new PlayerInput.Press(button)))
                .orElse(List.of());
    }

    /** Returns the key's action, unless another key still holds it. */
    public Optional<Action> release(PhysicalKey key) {
        return Optional.ofNullable(down.remove(key)).filter(action -> !down.containsValue(action));
    }

    /** Forgets keys whose release will never be reported, such as those of an unplugged gamepad. */
    public void forget(Predicate<PhysicalKey> lost) {
        down.keySet().removeIf(lost);
    }

    /** The held buttons, in the order in which they were pressed. */
    public List<Button> buttons() {
        return down.values().stream()
                .flatMap(action -> action.button().stream())
                .toList();
    }
}
