package org.fangkuai.session.result;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.history.CategoryInsights;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.GameQuery;
import org.fangkuai.history.GameStore;
import org.fangkuai.history.History;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.ListedGame;
import org.fangkuai.match.MatchRound;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.BadInputException;

/**
 * The stored games of a category with which a new game is compared.
 *
 * @param latest the ids of the games that make the player's average
 * @param best the id of the best game apart from the new one
 * @param accuracy the mean of the latest games that have been reviewed
 * @param records those of the games that had to be read, and could be
 */
public record EarlierGames(List<Long> latest, Optional<Long> best, OptionalDouble accuracy, List<GameRecord> records) {
    private static final int GAMES_SEARCHED = 200;

    /** The games whose ids are in {@code known} are not read again. */
    public static EarlierGames before(Replay game, GameStore store, Set<Long> known) throws IOException {
        List<HistoryEntry> latest = store.use(history -> others(latest(history, game), game))
                .limit(CategoryStats.AVERAGED)
                .toList();
        Optional<HistoryEntry> best = store.use(history -> others(history.best(game.category(), 2), game))
                .findFirst();
        OptionalDouble accuracy = store.use(history -> history.reviews().accuracyOf(latest)).values().stream()
                .mapToDouble(Double::doubleValue)
                .average();
        List<GameRecord> records = new ArrayList<>();
        Stream.concat(latest.stream(), best.stream())
                .distinct()
                .filter(entry -> !known.contains(idOf(entry)))
                .forEach(entry -> read(store, entry).ifPresent(records::add));
        return new EarlierGames(
                latest.stream().map(EarlierGames::idOf).toList(), best.map(EarlierGames::idOf), accuracy, records);
    }

    /** In a mode without a leaderboard, every game or round counts that is long enough to say something. */
    private static List<HistoryEntry> latest(History history, Replay game) throws SQLException {
        if (game.gameStart().setup().spec().ranking().ranks()) {
            return history.latest(game.category(), CategoryStats.AVERAGED + 1);
        }
        GameQuery ofTheMode =
                GameQuery.NEWEST_FIRST.withMode(Optional.of(game.category().mode()));
        List<HistoryEntry> games = new ArrayList<>();
        for (ListedGame listed : history.list(ofTheMode, GAMES_SEARCHED)) {
            if (games.size() <= CategoryStats.AVERAGED
                    && listed.game().category().equals(game.category())) {
                games.addAll(roundsNewestFirst(history, listed.game()));
                games.removeIf(entry -> entry.counts().pieces() < CategoryInsights.MIN_PIECES);
            }
        }
        return games;
    }

    private static List<HistoryEntry> roundsNewestFirst(History history, HistoryEntry last) throws SQLException {
        Optional<MatchRound> round = last.info().round();
        List<HistoryEntry> rounds = new ArrayList<>(
                round.isEmpty() ? List.of(last) : history.roundsOf(round.get().match()));
        Collections.reverse(rounds);
        return rounds;
    }

    private static Stream<HistoryEntry> others(List<HistoryEntry> games, Replay game) {
        return games.stream().filter(entry -> idOf(entry) != game.info().id());
    }

    /** A replay that is gone or damaged is left out of the comparison. */
    private static Optional<GameRecord> read(GameStore store, HistoryEntry entry) {
        try {
            return Optional.of(store.recordOf(entry));
        } catch (IOException | BadInputException unreadable) {
            return Optional.empty();
        }
    }

    private static long idOf(HistoryEntry entry) {
        return entry.info().id();
    }
}
