package org.fangkuai.play;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import org.fangkuai.mode.Category;

/** The best result in each category since the program was opened. */
public record Bests(Map<Category, Long> results) {
    public static final Bests NONE = new Bests(Map.of());

    public Bests {
        results = Map.copyOf(results);
    }

    public OptionalLong of(Category category) {
        Long best = results.get(category);
        return best == null ? OptionalLong.empty() : OptionalLong.of(best);
    }

    Bests with(Category category, Result result) {
        Map<Category, Long> more = new HashMap<>(results);
        if (result.isBest()) {
            more.put(category, result.value().getAsLong());
        }
        return new Bests(more);
    }
}
