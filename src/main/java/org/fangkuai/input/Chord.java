package org.fangkuai.input;

import java.util.ArrayList;
import java.util.List;

/**
 * A key with the modifiers that are held with it, written as in {@code CTRL+SHIFT+Z}.
 *
 * @param ctrl whether the system's shortcut key is held, which is Cmd on a Mac
 */
public record Chord(boolean ctrl, boolean shift, String key) {
    /** Takes the modifiers in any order. Whatever remains is the key, which need not exist. */
    public static Chord parse(String text) {
        List<String> parts = new ArrayList<>(List.of(text.split("\\+", -1)));
        String last = parts.remove(parts.size() - 1);
        boolean ctrl = parts.removeAll(List.of("CTRL", "CONTROL", "CMD"));
        boolean shift = parts.remove("SHIFT");
        parts.add(last);
        return new Chord(ctrl, shift, String.join("+", parts));
    }

    /** Whether a key can be a chord's. A modifier cannot, and Esc is kept for leaving a screen. */
    public static boolean canEndIn(String key) {
        return !List.of("SHIFT", "CONTROL", "ESCAPE").contains(key);
    }

    public String name() {
        return (ctrl ? "CTRL+" : "") + (shift ? "SHIFT+" : "") + key;
    }
}
