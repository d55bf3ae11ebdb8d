package org.fangkuai.history;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.GameReport;
import org.fangkuai.coach.Measure;

/** What the history keeps of reviews: each game's accuracy and report, and the mistakes that are still to be practised. */
public final class Reviews {
    public static final int RECENT_GAMES = 20;

    private static final int REPORT_COLUMNS = 3;

    private static final String RECENT =
            "(SELECT id FROM games WHERE " + History.OWN + " ORDER BY played_at DESC LIMIT " + RECENT_GAMES + ")";

    /** A mistake to practise, identified by its game and its move number. */
    public record Due(HistoryEntry game, int move) {}

    private final Sql sql;

    private final String player;

    Reviews(Sql sql, String player) {
        this.sql = sql;
        this.player = player;
    }

    /**
     * Stores a review, and returns whether it was stored, which requires the game to be in this history. It replaces
     * the mistakes of an earlier review, apart from those that have been practised.
     */
    public boolean add(long game, GameReport report, List<Integer> mistakes) throws SQLException {
        Double accuracy = report.measures().get(Measure.ACCURACY);
        if (accuracy != null) {
            add(game, accuracy, mistakes);
        }
        // The report comes last, so that a review which a crash interrupts is done again.
        String statement = "INSERT OR REPLACE INTO reports SELECT ?1, ?2, ?3, ?4 FROM games WHERE id = ?1";
        return sql.update(statement, Checksums.appendTo(game, Coach.VERSION, ReportJson.write(report))) > 0;
    }

    boolean add(long game, double accuracy, List<Integer> mistakes) throws SQLException {
        sql.update("DELETE FROM mistakes WHERE id = ? AND owed = 1 AND NOT missed", game);
        sql.updateAll(
                "INSERT OR IGNORE INTO mistakes SELECT ?1, ?2, ?3, ?4, ?5 FROM games WHERE id = ?1",
                mistakes.stream()
                        .map(move -> Checksums.appendTo(game, move, 1, 0))
                        .toList());
        String review = "INSERT OR REPLACE INTO reviews SELECT ?1, ?2, ?3 FROM games WHERE id = ?1";
        return sql.update(review, Checksums.appendTo(game, accuracy)) > 0;
    }

    /** Returns a table's rows as they are stored, with their checksums. */
    List<Object[]> rowsOf(ReviewTable table) throws SQLException {
        return sql.select(table.selectAll(), row -> Checksums.values(row, 1, table.columns + 1));
    }

    void restore(List<Object[]> reviews, List<Object[]> mistakes) throws SQLException {
        ReviewTable.MISTAKES.restore(sql, mistakes);
        ReviewTable.REVIEWS.restore(sql, reviews);
    }

    void forget(long game) throws SQLException {
        for (ReviewTable table : ReviewTable.values()) {
            table.forget(sql, game);
        }
        sql.update("DELETE FROM reports WHERE id = ?", game);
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

    /** Returns a game's report, unless another version of the coach made it or it is damaged. Such a review has to be done again. */
    public Optional<GameReport> reportOf(HistoryEntry game) throws SQLException {
        return reportOf(game.info().id());
    }

    /** Returns the move numbers of a game's mistakes, or empty if this version of the coach has not reviewed it. */
    public Optional<List<Integer>> mistakesOf(long game) throws SQLException {
        return reportOf(game).isEmpty()
                ? Optional.empty()
                : Optional.of(
                        sql.select("SELECT move FROM mistakes WHERE id = ? ORDER BY move", row -> row.getInt(1), game));
    }

    private Optional<GameReport> reportOf(long game) throws SQLException {
        return sql
                .select(
                        "SELECT * FROM reports WHERE id = ? AND coach = ?",
                        row -> Checksums.match(row, 1, REPORT_COLUMNS)
                                ? Optional.of(row.getString("report"))
                                : Optional.<String>empty(),
                        game,
                        Coach.VERSION)
                .stream()
                .flatMap(Optional::stream)
                .map(ReportJson::read)
                .findFirst();
    }

    /** The player's own recent games, newest first. */
    public List<HistoryEntry> recent() throws SQLException {
        return sql.select(
                "SELECT * FROM games WHERE id IN " + RECENT + " ORDER BY played_at DESC", GameRows::read, player);
    }

    /** The recent games that this version of the coach has not reviewed, newest first. */
    public List<HistoryEntry> unreviewed() throws SQLException {
        List<HistoryEntry> games = new ArrayList<>();
        for (HistoryEntry game : recent()) {
            if (reportOf(game).isEmpty()) {
                games.add(game);
            }
        }
        return games;
    }

    /**
     * Returns the mistakes to practise: first those that were missed in practice, however old, and then those from
     * recent games, newest first.
     */
    public List<Due> due() throws SQLException {
        return sql.select(
                "SELECT games.*, move FROM mistakes JOIN games USING (id) WHERE owed > 0 AND " + History.OWN
                        + " AND (missed OR id IN " + RECENT + ") ORDER BY missed DESC, played_at DESC, move",
                row -> new Due(GameRows.read(row), row.getInt("move")),
                player);
    }

    /**
     * Records a practice attempt. A mistake is no longer due once it is solved, or solved twice if it was missed in
     * practice.
     */
    public boolean practised(long game, int move, boolean solved) throws SQLException {
        String change = solved ? "owed = max(0, owed - 1)" : "owed = 2, missed = 1";
        sql.run("BEGIN IMMEDIATE");
        int found =
                sql.update("UPDATE mistakes SET " + change + ", checksum = NULL WHERE id = ? AND move = ?", game, move);
        ReviewTable.MISTAKES.addChecksums(sql);
        sql.run("COMMIT");
        return found > 0;
    }
}
