package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.replay.SeekIndex;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own shows: a signal, and a start without a terminal or a display. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
    @TempDir
    Path folder;

    private Process process;

    /** Runs a command, and prints a line once the bot is playing or a piece has been dropped in the window. */
    public static void main(String[] arguments) {
        Thread main = Thread.currentThread();
        boolean bot = arguments[0].equals("bot");
        new Thread(() -> {
                    while (!(bot ? isIn(main, SelfPlay.class) : dropAPiece())) {
                        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
                    }
                    System.out.println("playing");
                })
                .start();
        Main.main(arguments);
    }

    @AfterEach
    void stop() {
        process.destroyForcibly();
    }

    @Test
    void sigtermEndsTheBotsThinkingAndSavesItsGame() throws IOException, InterruptedException {
        Path file = folder.resolve("bot.fkr");
        start(List.of(), "bot", "--mode", "zen", "--think-ms", "10000", "--json", "--record", file.toString());
        assertThat(process.inputReader().readLine()).isEqualTo("playing");
        process.toHandle().destroy();

        assertThat(process.inputReader().readLine()).contains("bot.fkr");
        assertThat(process.waitFor()).isEqualTo(143);
        assertThat(new SeekIndex(ReplayFiles.read(file)).firstMismatch()).isEmpty();
    }

    @Test
    void sigtermSavesTheGameInTheWindow() throws IOException, InterruptedException {
        List<String> headless = List.of("-Dglass.platform=Monocle", "-Dmonocle.platform=Headless");
        start(headless, "--mode", "classic", "--data-dir", folder.toString());
        assertThat(process.inputReader().lines().anyMatch("playing"::equals)).isTrue();
        process.toHandle().destroy();

        assertThat(process.waitFor()).isEqualTo(143);
        try (AsyncGameStore games = new AsyncGameStore(folder, problem -> {})) {
            assertThat(games.claimUnfinished()
                            .join()
                            .orElseThrow()
                            .snapshot()
                            .counters()
                            .pieces())
                    .isEqualTo(1);
        }
    }

    @Test
    void withoutADisplayADamagedReplayGetsOneLineAndStatus2() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("torn.fkr"), "nonsense");
        start(List.of(), "--lang", "en", "--data-dir", folder.toString(), file.toString());

        assertThat(process.errorReader().lines().filter(line -> line.startsWith("fangkuai: ")))
                .containsExactly("fangkuai: " + file + ": it is not a replay of Fangkuai, TETR.IO or Jstris");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    private static boolean isIn(Thread thread, Class<?> type) {
        return Stream.of(thread.getStackTrace())
                .anyMatch(call -> call.getClassName().equals(type.getName()));
    }

    /** Returns false if the window is not there yet. */
    private static boolean dropAPiece() {
        // Touching JavaFX any earlier would load it before the game has set its options.
        if (Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("history"))) {
            return false;
        }
        CompletableFuture.runAsync(
                        () -> Stream.of(KeyCode.ENTER, KeyCode.SPACE).forEach(ProcessTest::type), Platform::runLater)
                .join();
        return true;
    }

    private static void type(KeyCode key) {
        Node focus = Window.getWindows().get(0).getScene().getFocusOwner();
        Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                .forEach(kind -> focus.fireEvent(new KeyEvent(kind, "", "", key, false, false, false, false)));
    }

    private void start(List<String> javaOptions, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(javaOptions);
        command.add(ProcessTest.class.getName());
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        process = builder.start();
    }
}
