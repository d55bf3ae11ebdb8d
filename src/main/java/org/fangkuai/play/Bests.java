package org.fangkuai.play;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.fangkuai.mode.Category;
import org.fangkuai.storage.History;

/** The best game in each category. */
public record Bests(Map<Category, Best> games) {
    public static final Bests NONE = new Bests(Map.of());

    /** Its result, and its time at each ten rows if it was a race. */
    public record Best(long result, List<Long> splits) {}

    public Bests {
        games = Map.copyOf(games);
    }

    public static Bests in(History history) throws SQLException {
        Map<Category, Best> games = new HashMap<>();
        for (Category category : history.categories()) {
            history.best(category, 1)
                    .forEach(game -> games.put(category, new Best(game.result().orElseThrow(), game.splits())));
        }
        return new Bests(games);
    }

    public OptionalLong of(Category category) {
        Best best = games.get(category);
        return best == null ? OptionalLong.empty() : OptionalLong.of(best.result());
    }

    public List<Long> splitsOf(Category category) {
        Best best = games.get(category);
        return best == null ? List.of() : best.splits();
    }

    Bests with(Category category, Best best) {
        Map<Category, Best> more = new HashMap<>(games);
        more.put(category, best);
        return new Bests(more);
    }
}
