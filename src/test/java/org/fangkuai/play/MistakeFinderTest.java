package org.fangkuai.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.fangkuai.coach.Mistake;
import org.fangkuai.storage.GameStore;
import org.fangkuai.storage.History;
import org.fangkuai.storage.PastGame;
import org.fangkuai.testing.Games;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MistakeFinderTest {
    @TempDir
    Path folder;

    private Archive archive;

    @BeforeEach
    void open() throws IOException {
        Games.store(folder, Games.dropped(1, "", 4), Games.dropped(2, "", 4));
        archive = new Archive(folder, problem -> Assertions.fail(problem.toString()));
    }

    @AfterEach
    void close() {
        archive.close();
    }

    @Test
    void theNewestGameIsReviewedFirstAndTheNextWhenItsMistakesAreSolved() {
        List<Mistake> first = due();
        assertThat(first).isNotEmpty().allMatch(mistake -> mistake.game() == 2);

        first.forEach(mistake -> practise(mistake, true));
        assertThat(due()).hasSameSizeAs(first).allMatch(mistake -> mistake.game() == 1);
    }

    @Test
    void aMissedOneComesFirstUntilItHasBeenSolvedTwice() {
        List<Mistake> all = due();
        Mistake last = all.get(all.size() - 1);
        IntSupplier firstDue = () -> due().get(0).turn().number();

        practise(last, false);
        practise(last, true);
        assertThat(firstDue.getAsInt()).isEqualTo(last.turn().number());
        practise(last, true);
        assertThat(firstDue.getAsInt())
                .isEqualTo(all.get(0).turn().number())
                .isNotEqualTo(last.turn().number());
    }

    @Test
    void aDeletedGameTakesItsReviewAlong() {
        due();
        List<PastGame> games = ask(History::oldestFirst);
        assertThat(accuracyOf(games)).containsOnlyKeys(2L);

        archive.submit(store -> {
                    store.delete(games.get(1));
                    return store;
                })
                .join();
        assertThat(accuracyOf(games)).isEmpty();
    }

    private Map<Long, Double> accuracyOf(List<PastGame> games) {
        return ask(history -> history.reviews().accuracyOf(games));
    }

    private List<Mistake> due() {
        return new MistakeFinder(archive, Runnable::run).find(share -> {});
    }

    private void practise(Mistake mistake, boolean solved) {
        ask(history ->
                history.reviews().practised(mistake.game(), mistake.turn().number(), solved));
    }

    private <T> T ask(GameStore.Use<T> query) {
        return archive.submit(store -> store.use(query)).join();
    }
}
