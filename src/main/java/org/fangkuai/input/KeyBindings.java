package org.fangkuai.input;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The keys of each action on one device. */
public record KeyBindings(Map<Action, List<String>> keys) {
    public KeyBindings {
        keys = Map.copyOf(keys);
    }

    public static KeyBindings of(Function<Action, List<String>> keysOf) {
        return new KeyBindings(Action.ALL.stream().collect(Collectors.toMap(action -> action, keysOf)));
    }

    /** Returns the keys that trigger this action. A key that is bound to two actions triggers only the first. */
    public List<String> keysOf(Action action) {
        return claimedBy(action).stream()
                .filter(key -> actionOf(key).equals(Optional.of(action)))
                .toList();
    }

    public Optional<Action> actionOf(String key) {
        return Action.ALL.stream()
                .filter(action -> claimedBy(action).contains(key))
                .findFirst();
    }

    /**
     * Like {@link #actionOf}, but a key without an action of its own plays for the key of the number pad that has its
     * name while NumLock is off.
     */
    public Optional<Action> actionOrStandIn(String key) {
        return actionOf(key).or(() -> Layouts.onNumberPad(key).flatMap(this::buttonOf));
    }

    /** The key's action, if that is one of the game's buttons. */
    public Optional<Action> buttonOf(String key) {
        return actionOf(key).filter(action -> action.button().isPresent());
    }

    public List<String> claimedBy(Action action) {
        return keys.getOrDefault(action, List.of());
    }
}
