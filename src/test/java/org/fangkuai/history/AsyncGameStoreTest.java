package org.fangkuai.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.replay.Recorder;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AsyncGameStoreTest {
    @TempDir
    Path folder;

    private final List<String> problems = new CopyOnWriteArrayList<>();
    private final Recorder game =
            new Recorder(Games.info(1, ""), GameDriver.setup("marathon").gameStart(1));

    @Test
    void anUnfinishedGameComesBackAlsoAfterATornWrite() throws IOException {
        try (AsyncGameStore gameStore = open()) {
            gameStore.save(play("drop 500ms").partialReplay());
            gameStore.save(play("left drop 500ms").partialReplay());
        }
        Files.write(
                folder.resolve("unfinished").toFile().listFiles()[0].toPath(),
                new byte[] {2, 90, 1, 1},
                StandardOpenOption.APPEND);

        try (AsyncGameStore gameStore = open()) {
            assertThat(gameStore.claimUnfinished().join().orElseThrow().snapshot())
                    .isEqualTo(game.snapshot());
            gameStore.save(play("cw drop").partialReplay());
        }
        try (AsyncGameStore gameStore = open()) {
            assertThat(gameStore.claimUnfinished().join().orElseThrow().snapshot())
                    .isEqualTo(game.snapshot());
            gameStore.save(game.finalReplay());
        }
        assertThat(folder.resolve("unfinished")).isEmptyDirectory();
        assertThat(problems).isEmpty();
    }

    @Test
    void aGameInWhichNothingLockedLeavesNothing() {
        try (AsyncGameStore gameStore = open()) {
            gameStore.save(play("left 2500ms").partialReplay());
            gameStore.save(game.finalReplay());
            assertThat(stored(gameStore)).isEmpty();
        }
        assertThat(folder.resolve("unfinished")).isEmptyDirectory();
    }

    @Test
    void aSecondCopyDoesNotTakeTheGameThatTheFirstIsPlayingAndBothKeepTheirGames() {
        try (AsyncGameStore first = open();
                AsyncGameStore second = open()) {
            first.save(play("drop").partialReplay());
            stored(first);
            assertThat(second.claimUnfinished().join()).isEmpty();

            for (int number = 10; number < 30; number++) {
                (number % 2 == 0 ? first : second).save(Games.dropped(number, "", 1));
            }
            stored(second);
            assertThat(stored(first)).hasSize(20);
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void aGameThatCannotBeSavedIsReportedStillCountsAndIsSavedWhenItCan() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("replays"));
        try (AsyncGameStore gameStore = open()) {
            gameStore.save(Games.dropped(1, "", 1));
            HistoryEntry kept = stored(gameStore).get(0);
            assertThat(gameStore.submit(store -> store.replayOf(kept)).join()).isEqualTo(Games.dropped(1, "", 1));
            assertThat(problems)
                    .singleElement()
                    .asString()
                    .contains("could not be saved", "is in the way", "You can play on");

            Files.delete(obstacle);
            gameStore.save(Games.dropped(2, "", 1));
            assertThat(stored(gameStore)).hasSize(2);
            assertThat(folder.resolve("replays").toFile().list()).hasSize(2);
        }
    }

    @Test
    void anUnsavedGameThatIsDeletedIsNeitherWrittenNorResumed() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("replays"));
        try (AsyncGameStore gameStore = open()) {
            gameStore.save(play("drop").partialReplay());
            gameStore.save(game.finalReplay());
            List<HistoryEntry> games = stored(gameStore);
            gameStore
                    .submit(store -> {
                        store.delete(games);
                        return games;
                    })
                    .join();
            Files.delete(obstacle);
        }

        assertThat(obstacle).doesNotExist();
        assertThat(folder.resolve("unfinished")).isEmptyDirectory();
    }

    @Test
    void aGameInProgressIsUnsavedFromItsFirstPieceUntilItsAutosaveWorks() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("unfinished"));
        try (AsyncGameStore gameStore = open()) {
            gameStore.save(play("left").partialReplay());
            assertThat(gameStore.saveAll().join()).isEmpty();

            gameStore.save(play("drop").partialReplay());
            assertThat(gameStore.saveAll().join().orElseThrow().games()).containsExactly(game.finalReplay());
            Files.delete(obstacle);
        }
        try (AsyncGameStore gameStore = open()) {
            assertThat(gameStore.claimUnfinished().join().orElseThrow().snapshot())
                    .isEqualTo(game.snapshot());
        }
    }

    @Test
    void aDamagedUnfinishedGameIsSetAside() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("unfinished")).resolve("a.fkr.part"), "nonsense");
        try (AsyncGameStore gameStore = open()) {
            assertThat(gameStore.claimUnfinished().join()).isEmpty();
        }

        assertThat(folder.resolve("unfinished/a.fkr.part.damaged-1")).hasContent("nonsense");
        assertThat(problems).singleElement().asString().contains("set aside");
    }

    private Recorder play(String keys) {
        Step.parseAll(keys).forEach(step -> step.playIn(game));
        return game;
    }

    private AsyncGameStore open() {
        return new AsyncGameStore(folder, problem -> problems.add(Language.EN.say(problem)));
    }

    private static List<HistoryEntry> stored(AsyncGameStore gameStore) {
        return gameStore.submit(store -> store.use(History::oldestFirst)).join();
    }
}
