package org.fangkuai.ui.records;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.Ending;
import org.fangkuai.history.GameQuery;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.HistoryExport;
import org.fangkuai.history.ImportedFile;
import org.fangkuai.history.ListedGame;
import org.fangkuai.history.Metric;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.Notices;

/** The view model of Records. It asks the history only while the screen is in view, and only for what is shown. */
public final class RecordsViewModel {
    private static final int GAMES_AT_A_TIME = 100;

    private final GameRepository repository;
    private final Notices notices;
    private final ObjectProperty<CategoryStats> stats = new SimpleObjectProperty<>(CategoryStats.NONE);
    private final ObjectProperty<GameQuery> query = new SimpleObjectProperty<>(GameQuery.NEWEST_FIRST);
    private final ObservableList<ListedGame> games = FXCollections.observableArrayList();
    private final BooleanProperty loaded = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Metric>> chosenMetric = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Metric> metric = Bindings.createObjectBinding(
            () -> chosenMetric
                    .get()
                    .filter(stats.get().metrics()::contains)
                    .orElse(stats.get().metrics().get(0)),
            stats,
            chosenMetric);
    private Optional<LeaderboardKey> wanted = Optional.empty();
    private int limit = GAMES_AT_A_TIME;

    public RecordsViewModel(GameRepository repository, Notices notices) {
        this.notices = notices;
        this.repository = repository;
        repository.changes().subscribe((before, now) -> reload());
        query.subscribe((before, now) -> {
            limit = GAMES_AT_A_TIME;
            loadGames();
        });
    }

    ObservableValue<CategoryStats> stats() {
        return stats;
    }

    /** The metric by which the top 10 is ranked and the large chart is drawn. */
    ObservableValue<Metric> metric() {
        return metric;
    }

    void choose(Metric other) {
        chosenMetric.set(Optional.of(other));
    }

    /** How many matches were won, or in a mode without them, how many games the charts cover. */
    Message played() {
        List<Ending> matches = stats.get().decidedMatches();
        return matches.isEmpty()
                ? Message.of("insights.games", stats.get().latest().size())
                : Message.of("records.matchesWon", Collections.frequency(matches, Ending.FINISHED), matches.size());
    }

    ObjectProperty<GameQuery> query() {
        return query;
    }

    ObservableList<ListedGame> games() {
        return games;
    }

    /** Whether the history has answered yet, so that an empty list really means no games. */
    ObservableValue<Boolean> loaded() {
        return loaded;
    }

    void show(LeaderboardKey category) {
        boolean opening = wanted.isEmpty();
        wanted = Optional.of(category);
        reload();
        if (opening) {
            // Listing a large folder takes a while, so the screen does not wait for it.
            repository.followReplays();
        }
    }

    void hide() {
        wanted = Optional.empty();
    }

    /** Loads more games. This is called when the end of the list comes into view. */
    void listMore() {
        if (games.size() == limit) {
            limit += GAMES_AT_A_TIME;
            loadGames();
        }
    }

    void delete(List<HistoryEntry> unwanted) {
        repository.ask(
                store -> {
                    store.delete(unwanted);
                    return unwanted;
                },
                deleted -> {},
                "records.undeleted");
        repository.refresh();
    }

    /** Reads a game of any source. */
    void readGame(HistoryEntry game, Consumer<GameRecord> found) {
        repository.ask(store -> store.recordOf(game), found, "records.noReplay", repository::refresh);
    }

    /** Reads all the rounds of the match that a game belongs to. */
    void readMatch(HistoryEntry game, Consumer<ReplayFile> found) {
        repository.ask(store -> store.matchOf(game), found, "records.noReplay", repository::refresh);
    }

    void readImport(HistoryEntry game, Consumer<ImportedFile> found) {
        repository.ask(store -> store.importOf(game), found, "records.noReplay", repository::refresh);
    }

    void exportCsv(Path file) {
        repository.ask(
                store -> HistoryExport.writeCsv(file, store),
                saved -> notices.post(Message.of("notice.saved", saved.toString())),
                "notice.unsaved");
    }

    private void reload() {
        wanted.ifPresent(category -> {
            repository.search(history -> CategoryStats.in(history, category), stats::set);
            loadGames();
        });
    }

    /** Loads the list. If games were only added at its end, the list keeps its selection and its scroll position. */
    private void loadGames() {
        GameQuery asked = query.get();
        int count = limit;
        repository.search(history -> history.list(asked, count), found -> {
            if (found.size() >= games.size() && found.subList(0, games.size()).equals(games)) {
                games.addAll(found.subList(games.size(), found.size()));
            } else {
                games.setAll(found);
            }
            loaded.set(true);
        });
    }
}
