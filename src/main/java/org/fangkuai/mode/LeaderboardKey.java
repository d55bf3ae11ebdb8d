package org.fangkuai.mode;

import java.util.List;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.fangkuai.rules.Difficulty;

/**
 * Identifies a category: the games that are ranked together. Games with different options, or with a fixed seed, are in
 * different categories.
 */
public record LeaderboardKey(String mode, OptionValues choices, OptionalLong seed, Difficulty difficulty) {
    private static final String NO_SEED = "-";

    /** Reads what {@link #key()} wrote. */
    public static LeaderboardKey parse(String key) {
        List<String> words = List.of(key.split(" ", -1));
        OptionValues choices = OptionValues.NONE;
        for (String pair : words.subList(3, words.size())) {
            int sign = pair.indexOf('=');
            choices = choices.with(pair.substring(0, sign), pair.substring(sign + 1));
        }
        OptionalLong seed =
                words.get(2).equals(NO_SEED) ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(words.get(2)));
        return new LeaderboardKey(words.get(0), choices, seed, Difficulty.numbered(Integer.parseInt(words.get(1))));
    }

    /**
     * Returns the text that the history stores: mode, difficulty, seed and options, such as {@code sprint 1 - rows=40}.
     */
    public String key() {
        StringJoiner key = new StringJoiner(" ").add(mode).add(Integer.toString(difficulty.number()));
        key.add(seed.isPresent() ? Long.toString(seed.getAsLong()) : NO_SEED);
        new TreeMap<>(choices.values()).forEach((option, value) -> key.add(option + "=" + value));
        return key.toString();
    }
}
