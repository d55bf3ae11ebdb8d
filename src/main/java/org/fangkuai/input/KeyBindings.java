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

    public List<String> claimedBy(Action action) {
        return keys.getOrDefault(action, List.of());
    }
}
