package org.fangkuai.history;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.coach.GameReport;
import org.fangkuai.coach.Insights;
import org.fangkuai.mode.LeaderboardKey;

/**
 * The insights into a player's latest games of one category. Unlike {@link CategoryStats}, they include games that are not ranked.
 *
 * @param categories those that were played lately, the latest first
 * @param unreviewed the games that the insights still lack, newest first
 */
public record CategoryInsights(
        List<LeaderboardKey> categories,
        Optional<LeaderboardKey> category,
        Insights insights,
        List<HistoryEntry> unreviewed) {
    public static final CategoryInsights NONE =
            new CategoryInsights(List.of(), Optional.empty(), new Insights(List.of()), List.of());

    /** A shorter game, such as a restarted Sprint, says nothing about the player. */
    public static final int MIN_PIECES = 14;

    private static final int GAMES_SEARCHED = 1000;

    /** Loads the insights of a category. If it has no games, the category of the latest game is used. */
    public static CategoryInsights in(History history, LeaderboardKey wanted) throws SQLException {
        List<HistoryEntry> games = history.recent(GAMES_SEARCHED).stream()
                .filter(game -> game.counts().pieces() >= MIN_PIECES)
                .toList();
        List<LeaderboardKey> categories =
                games.stream().map(HistoryEntry::category).distinct().toList();
        if (categories.isEmpty()) {
            return NONE;
        }
        LeaderboardKey shown = categories.contains(wanted) ? wanted : categories.get(0);
        List<GameReport> reports = new ArrayList<>();
        List<HistoryEntry> unreviewed = new ArrayList<>();
        for (HistoryEntry game : games.stream()
                .filter(each -> each.category().equals(shown))
                .limit(Reviews.RECENT_GAMES)
                .toList()) {
            history.reviews()
                    .reportOf(game)
                    .ifPresentOrElse(report -> reports.add(0, report), () -> unreviewed.add(game));
        }
        return new CategoryInsights(categories, Optional.of(shown), new Insights(reports), List.copyOf(unreviewed));
    }
}
