package org.fangkuai.ui.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.replay.Replay;
import org.fangkuai.testing.Games;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;

class RecordsViewModelTest extends ViewModelTestBase {
    @Test
    void itListsTheStoredGamesAndForgetsADeletedOne() {
        RecordsViewModel model = new RecordsViewModel(repository, notices);
        Replay better = Games.dropped(2, "", 5);
        act(() -> {
            repository.save(Games.dropped(1, "", 3));
            repository.save(better);
            model.show(better.category());
        });
        assertThat(model.stats().getValue().best())
                .extracting(game -> game.info().id())
                .containsExactly(2L, 1L);

        act(() -> model.delete(List.of(model.games().get(0).game())));

        assertThat(model.games())
                .extracting(listed -> listed.game().info().id())
                .containsExactly(1L);
    }

    @Test
    void aGameWhoseFileIsGoneLeavesTheListWhenRecordsOpensOrItIsWatched() throws IOException {
        RecordsViewModel model = new RecordsViewModel(repository, notices);
        List<Replay> games = List.of(Games.dropped(1, "", 1), Games.dropped(2, "", 1));
        act(() -> games.forEach(repository::save));

        Files.delete(dataFolder.resolve("replays").resolve(ReplayFiles.nameOf(games.get(0))));
        act(() -> model.show(games.get(0).category()));
        awaitReload();
        assertThat(model.games())
                .extracting(listed -> listed.game().info().id())
                .containsExactly(2L);

        Files.delete(dataFolder.resolve("replays").resolve(ReplayFiles.nameOf(games.get(1))));
        act(() -> model.readGame(model.games().get(0).game(), replay -> {}));
        awaitReload();
        assertThat(model.games()).isEmpty();
        assertThat(model.stats().getValue().best()).isEmpty();
    }

    private void awaitReload() {
        act(() -> {});
    }
}
