package org.fangkuai.bench;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Plays Versus against Master in a real window for a while, and reports how long its frames took. The arguments are the
 * seconds to play, and a launcher or the word {@code eight}. It needs an X display with a window manager, and xdotool.
 */
public final class Frames {
    private static final String LOGGER = "-Djavafx.pulseLogger=true -Djavafx.pulseLogger.threshold=-1";
    private static final Pattern DRAWN = Pattern.compile("PULSE: \\d+ \\[\\d+ms:(\\d+)ms]\\s*");
    private static final int WARM_UP_SECONDS = 12;

    /** These keys spread the pieces over the board, so that a round lasts a while. */
    private static final List<String> MOVES = List.of(
            "Left Left Left Left space",
            "Left space",
            "Right Right Right Right space",
            "Up Right space",
            "c Left Left space");

    private final List<Integer> millis = new CopyOnWriteArrayList<>();
    private volatile boolean counting;
    private long processorNanos;
    private long playedNanos;

    private Frames() {}

    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createTempDirectory("frames");
        Files.writeString(folder.resolve("settings.json"), """
                {"language": "en", "mode": "versus", "modes": {"versus": {"opponent": "master", "firstTo": 10}}}""");
        ProcessBuilder launcher =
                new ProcessBuilder(arguments[1].equals("eight") ? EightBoards.command() : List.of(arguments[1]));
        launcher.environment().put("FANGKUAI_HOME", folder.toString());
        launcher.environment().put("JDK_JAVA_OPTIONS", LOGGER);
        Process game = launcher.redirectErrorStream(true).start();
        try {
            Frames frames = new Frames();
            CompletableFuture.runAsync(() -> game.inputReader().lines().forEach(frames::read));
            frames.play(game, WARM_UP_SECONDS, false);
            frames.play(game, Integer.parseInt(arguments[0]), true);
            frames.report();
        } finally {
            game.destroyForcibly();
        }
    }

    private void read(String line) {
        Matcher drawn = DRAWN.matcher(line);
        if (counting && drawn.matches()) {
            millis.add(Integer.parseInt(drawn.group(1)));
        }
    }

    /** A move counts only if a round was running before it, so the frames of the move that ends a round are included. */
    private void play(Process game, int seconds, boolean measured) throws Exception {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        for (int move = 0; System.nanoTime() < end; move++) {
            if (move == 0 || !xdotool("getactivewindow getwindowname").equals("Fangkuai")) {
                Thread.sleep(1000);
                xdotool("key F2");
            }
            long before = processorNanos(game);
            long start = System.nanoTime();
            counting = measured;
            xdotool("key --delay 160 " + MOVES.get(move % MOVES.size()));
            counting = false;
            processorNanos += measured ? processorNanos(game) - before : 0;
            playedNanos += measured ? System.nanoTime() - start : 0;
        }
    }

    private void report() {
        List<Integer> sorted = millis.stream().sorted().toList();
        int count = sorted.size();
        // The logger rounds down to whole milliseconds, so 16 counts as too slow.
        System.out.printf(
                "%d frames, %.0f a second; median %d ms, 99th percentile %d ms, longest %d ms; %.1f%% under 16 ms%n",
                count,
                count / (playedNanos / 1e9),
                sorted.get(count / 2),
                sorted.get(count * 99 / 100),
                sorted.get(count - 1),
                100.0 * sorted.stream().filter(time -> time < 16).count() / count);
        System.out.printf(
                "The JavaFX thread and the renderer took %.2f ms a frame, and %.0f%% of a core%n",
                processorNanos / 1e6 / count, 100.0 * processorNanos / playedNanos);
    }

    private static long processorNanos(Process game) throws IOException {
        long nanos = 0;
        for (File thread : new File("/proc/" + game.pid() + "/task").listFiles()) {
            try {
                if (Files.readString(thread.toPath().resolve("comm"))
                        .matches("(?s)(JavaFX Appl|GtkNative|QuantumRend).*")) {
                    nanos += Long.parseLong(Files.readString(thread.toPath().resolve("schedstat"))
                            .split(" ")[0]);
                }
            } catch (NoSuchFileException ended) {
                // Only a background thread ends during a game, and those are not counted.
            }
        }
        return nanos;
    }

    private static String xdotool(String arguments) throws IOException {
        Process process = new ProcessBuilder(("xdotool " + arguments).split(" ")).start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    }
}
