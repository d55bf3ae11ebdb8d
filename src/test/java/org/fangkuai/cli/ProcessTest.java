package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.fangkuai.bot.SelfPlay;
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

    /** Runs a command, and prints a line once the bot is playing. */
    public static void main(String[] arguments) {
        Thread main = Thread.currentThread();
        new Thread(() -> {
                    while (List.of(main.getStackTrace()).stream()
                            .noneMatch(call -> call.getClassName().equals(SelfPlay.class.getName()))) {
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
        start("bot", "--mode", "zen", "--think-ms", "10000", "--json", "--record", file.toString());
        assertThat(process.inputReader().readLine()).isEqualTo("playing");
        process.toHandle().destroy();

        assertThat(process.inputReader().readLine()).contains("bot.fkr");
        assertThat(process.waitFor()).isEqualTo(143);
        assertThat(new SeekIndex(ReplayFiles.read(file)).firstMismatch()).isEmpty();
    }

    @Test
    void withoutADisplayADamagedReplayGetsOneLineAndStatus2() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("torn.fkr"), "nonsense");
        start("--lang", "en", "--data-dir", folder.toString(), file.toString());

        assertThat(process.errorReader().lines().filter(line -> line.startsWith("fangkuai: ")))
                .containsExactly("fangkuai: " + file + ": it is not a Fangkuai replay");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    private void start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                ProcessTest.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        process = builder.start();
    }
}
