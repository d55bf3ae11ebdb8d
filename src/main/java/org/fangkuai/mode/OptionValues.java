package org.fangkuai.mode;

import java.util.HashMap;
import java.util.List;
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

    /** Returns the chosen value, or the option's default if the value is missing or not allowed. */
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

    /** Returns a valid value for each of the mode's options, and drops all other values. */
    public OptionValues validatedFor(Mode mode) {
        return validatedFor(mode.options(this));
    }

    /** Returns a valid value for each of some options, and drops all other values. */
    public OptionValues validatedFor(List<Option> options) {
        return new OptionValues(options.stream()
                .filter(option -> !option.omits(get(option)))
                .collect(Collectors.toMap(Option::key, this::get)));
    }

    public int number(Option option) {
        return Integer.parseInt(get(option));
    }

    public <E extends Enum<E>> E constant(Option option, Class<E> type) {
        return Names.parse(get(option), type);
    }
}
