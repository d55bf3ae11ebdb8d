package org.fangkuai.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.history.GameStore;
import org.fangkuai.history.History;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.testing.Games;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.util.LibraryLoaderUtil;

class KillTest {
    private static final int KILLS = Boolean.getBoolean("long.tests") ? 100 : 25;
    private static final int NUMBERS_PER_RUN = 10_000;

    /** Autosaves and finishes one game after another, and prints each game's number once it is safely stored. */
    public static void main(String[] arguments) throws IOException {
        Replay game = ReplayFiles.read(Path.of(arguments[1]));
        try (AsyncGameStore gameStore = new AsyncGameStore(Path.of(arguments[0]), System.out::println)) {
            for (int number = Integer.parseInt(arguments[2]); true; number++) {
                ReplayInfo info = new ReplayInfo(number, "", number);
                gameStore.save(game.forkAt(game.length() / 3, info));
                gameStore.save(game.forkAt(game.length() / 2, info));
                gameStore.save(new Replay(info, game.gameStart(), true, game.entries(), game.length(), game.summary()));
                System.out.println(gameStore.submit(store -> info.id()).join());
            }
        }
    }

    @Test
    @Timeout(600)
    void aKillAtAnyMomentLosesNoGameThatWasSaved(@TempDir Path scratch) throws IOException, InterruptedException {
        Path folder = scratch.resolve("data");
        Replay game = Games.dropped(0, "", 8);
        Path source = ReplayFiles.write(scratch.resolve("game.fkr"), game);
        unpackSqlite(scratch);
        Random random = new Random(1);
        List<Long> acknowledged = new ArrayList<>();
        for (int kill = 0; kill < KILLS; kill++) {
            Process saver = saver(scratch, folder, source, kill * NUMBERS_PER_RUN);
            try (BufferedReader lines = saver.inputReader()) {
                acknowledged.add(Long.valueOf(lines.readLine()));
                LockSupport.parkNanos(random.nextInt(25_000_000));
                saver.toHandle().destroyForcibly();
                lines.lines().forEach(line -> acknowledged.add(Long.valueOf(line)));
            }
            saver.waitFor();
        }

        try (GameStore store = new GameStore(folder, problem -> Assertions.fail(problem.toString()))) {
            List<HistoryEntry> stored = store.use(History::oldestFirst);
            assertThat(stored).extracting(each -> each.info().id()).containsAll(acknowledged);
            for (HistoryEntry each : stored) {
                assertThat(store.replayOf(each).entries()).isEqualTo(game.entries());
            }
        }
    }

    /**
     * Unpacks SQLite's native library once. Otherwise each child process would, which takes longer than all its other
     * work.
     */
    private static void unpackSqlite(Path folder) throws IOException {
        String name = LibraryLoaderUtil.getNativeLibName();
        try (InputStream library = LibraryLoaderUtil.class.getResourceAsStream(
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
            Files.copy(library, folder.resolve(name));
        }
    }

    private static Process saver(Path scratch, Path folder, Path source, int firstNumber) throws IOException {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.endsWith("classes") || entry.contains("sqlite"))
                .collect(Collectors.joining(File.pathSeparator));
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dorg.sqlite.lib.path=" + scratch,
                        "-cp",
                        classPath,
                        KillTest.class.getName(),
                        folder.toString(),
                        source.toString(),
                        Integer.toString(firstNumber))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
