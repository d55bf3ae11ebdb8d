package org.fangkuai.history;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.fangkuai.mode.LeaderboardKey;

/** The best game in each category of the games that were played here. */
public record PersonalBests(Map<LeaderboardKey, Best> games) {
    public static final PersonalBests NONE = new PersonalBests(Map.of());

    /** The best game's result, and its time at every tenth line if it was a race. */
    public record Best(long result, List<Long> splits) {}

    public PersonalBests {
        games = Map.copyOf(games);
    }

    public static PersonalBests in(History history) throws SQLException {
        Map<LeaderboardKey, Best> games = new HashMap<>();
        for (LeaderboardKey category : history.categories()) {
            history.best(category, 1).stream()
                    .filter(game -> !game.isImported())
                    .forEach(game -> games.put(category, new Best(game.result().orElseThrow(), game.splits())));
        }
        return new PersonalBests(games);
    }

    public OptionalLong of(LeaderboardKey category) {
        Best best = games.get(category);
        return best == null ? OptionalLong.empty() : OptionalLong.of(best.result());
    }

    public List<Long> splitsOf(LeaderboardKey category) {
        Best best = games.get(category);
        return best == null ? List.of() : best.splits();
    }

    public PersonalBests with(LeaderboardKey category, Best best) {
        Map<LeaderboardKey, Best> more = new HashMap<>(games);
        more.put(category, best);
        return new PersonalBests(more);
    }
}
