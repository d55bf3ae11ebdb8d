package org.fangkuai.history;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the history keeps of reviews: each game's accuracy, and the mistakes that are still to be practised. */
public final class Reviews {
    public static final int RECENT_GAMES = 20;

    private static final String RECENT = "(SELECT id FROM games ORDER BY played_at DESC LIMIT " + RECENT_GAMES + ")";

    /** A mistake to practise, identified by its game and its move number. */
    public record Due(HistoryEntry game, int move) {}

    private final Sql sql;

    Reviews(Sql sql) {
        this.sql = sql;
    }

    /**
     * Stores a review, and returns whether it was stored, which requires the game to be in this history. Existing
     * practice progress is kept.
     */
    public boolean add(long game, double accuracy, List<Integer> mistakes) throws SQLException {
        sql.updateAll(
                "INSERT OR IGNORE INTO mistakes SELECT id, ?, 1, 0 FROM games WHERE id = ?",
                mistakes.stream().map(move -> new Object[] {move, game}).toList());
        return sql.update("INSERT OR REPLACE INTO reviews SELECT id, ? FROM games WHERE id = ?", accuracy, game) > 0;
    }

    /** Returns the accuracy of each given game that has been reviewed, by game id. */
    public Map<Long, Double> accuracyOf(List<HistoryEntry> games) throws SQLException {
        return sql
                .select(
                        "SELECT id, accuracy FROM reviews WHERE id IN (NULL" + ", ?".repeat(games.size()) + ")",
                        row -> Map.entry(row.getLong(1), row.getDouble(2)),
                        games.stream().map(game -> game.info().id()).toArray())
                .stream()
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The recent games that have no review, newest first. */
    public List<HistoryEntry> unreviewed() throws SQLException {
        return sql.select(
                "SELECT * FROM games WHERE id IN " + RECENT
                        + " AND id NOT IN (SELECT id FROM reviews) ORDER BY played_at DESC",
                History::game);
    }

    /**
     * Returns the mistakes to practise: first those that were missed in practice, however old, and then those from
     * recent games, newest first.
     */
    public List<Due> due() throws SQLException {
        return sql.select(
                "SELECT * FROM mistakes JOIN games USING (id) WHERE owed > 0 AND (missed OR id IN " + RECENT
                        + ") ORDER BY missed DESC, played_at DESC, move",
                row -> new Due(History.game(row), row.getInt("move")));
    }

    /**
     * Records a practice attempt. A mistake is no longer due once it is solved, or solved twice if it was missed in
     * practice.
     */
    public boolean practised(long game, int move, boolean solved) throws SQLException {
        String change = solved ? "owed = max(0, owed - 1)" : "owed = 2, missed = 1";
        return sql.update("UPDATE mistakes SET " + change + " WHERE id = ? AND move = ?", game, move) > 0;
    }
}
