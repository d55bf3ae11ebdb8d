package org.fangkuai.mode;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/** What a player has chosen for one mode, by the options' keys. */
public record OptionValues(Map<String, String> values) {
    public static final OptionValues NONE = new OptionValues(Map.of());

    public OptionValues {
        values = Map.copyOf(values);
    }

    /** The chosen value, or the usual one if there is none that the option allows. */
    public String get(Option option) {
        try {
            return option.check(values.getOrDefault(option.key(), option.defaultValue()));
        } catch (BadInputException notAllowed) {
            return option.defaultValue();
        }
    }

    public OptionValues with(String key, String value) {
        Map<String, String> changed = new HashMap<>(values);
        changed.put(key, value);
        return new OptionValues(changed);
    }

    /** A value for each of a mode's options, and nothing else. */
    public OptionValues settledFor(Mode mode) {
        return new OptionValues(mode.options(this).stream().collect(Collectors.toMap(Option::key, this::get)));
    }

    public int number(Option option) {
        return Integer.parseInt(get(option));
    }

    public <E extends Enum<E>> E constant(Option option, Class<E> type) {
        return Names.parse(get(option), type);
    }
}
