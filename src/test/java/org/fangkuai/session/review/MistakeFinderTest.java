package org.fangkuai.session.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.history.GameStore;
import org.fangkuai.history.History;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.ImportedFile;
import org.fangkuai.learn.Mistake;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TetrioFiles;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MistakeFinderTest {
    @TempDir
    Path folder;

    private AsyncGameStore gameStore;

    @BeforeEach
    void open() throws IOException {
        Games.store(folder, Games.dropped(1, "", 6), Games.dropped(2, "", 6));
        gameStore = new AsyncGameStore(folder, problem -> Assertions.fail(problem.toString()));
    }

    @AfterEach
    void close() {
        gameStore.close();
    }

    @Test
    void theNewestGameIsReviewedFirstAndTheNextWhenItsMistakesAreSolved() {
        List<Mistake> first = due();
        assertThat(first).isNotEmpty().allMatch(mistake -> mistake.game() == 2);

        first.forEach(mistake -> practise(mistake, true));
        assertThat(due()).hasSameSizeAs(first).allMatch(mistake -> mistake.game() == 1);
    }

    @Test
    void aMissedPositionComesFirstUntilItHasBeenSolvedTwice() {
        List<Mistake> all = due();
        Mistake last = all.get(all.size() - 1);
        IntSupplier firstDue = () -> due().get(0).playedMove().number();

        practise(last, false);
        practise(last, true);
        assertThat(firstDue.getAsInt()).isEqualTo(last.playedMove().number());
        practise(last, true);
        assertThat(firstDue.getAsInt())
                .isEqualTo(all.get(0).playedMove().number())
                .isNotEqualTo(last.playedMove().number());
    }

    @Test
    void thePlayersOwnImportedGamesAreSearchedToo() {
        String match = TetrioFiles.match(List.of(List.of(TetrioFiles.winner("Ann"), TetrioFiles.loser("Bob"))));
        gameStore.setPlayer("Bob");
        List<HistoryEntry> games = gameStore
                .keep(new ImportedFile(match.getBytes(StandardCharsets.UTF_8), ReplayReader.read(match)))
                .join();

        assertThat(due())
                .isNotEmpty()
                .allMatch(mistake -> mistake.game() == games.get(1).info().id());
        assertThat(accuracyOf(games)).containsOnlyKeys(games.get(1).info().id());
    }

    @Test
    void deletingAGameDeletesItsReview() {
        due();
        List<HistoryEntry> games = ask(History::oldestFirst);
        assertThat(accuracyOf(games)).containsOnlyKeys(2L);

        gameStore
                .submit(store -> {
                    store.delete(List.of(games.get(1)));
                    return store;
                })
                .join();
        assertThat(accuracyOf(games)).isEmpty();
    }

    private Map<Long, Double> accuracyOf(List<HistoryEntry> games) {
        return ask(history -> history.reviews().accuracyOf(games));
    }

    private List<Mistake> due() {
        return new MistakeFinder(gameStore, Runnable::run).find(share -> {});
    }

    private void practise(Mistake mistake, boolean solved) {
        ask(history ->
                history.reviews().practised(mistake.game(), mistake.playedMove().number(), solved));
    }

    private <T> T ask(GameStore.Use<T> query) {
        return gameStore.submit(store -> store.use(query)).join();
    }
}
