package org.fangkuai.bench;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.fangkuai.cli.Main;

/**
 * Plays Versus against Master in a real window for a while, and reports how long its frames took. The arguments are the
 * seconds to play, and optionally the word {@code eight} or the classes folder of another build. It needs Linux, an X
 * display with a window manager, and xdotool.
 */
public final class Frames {
    private static final String JVM_OPTIONS = "-XX:+UseSerialGC -Xms128m -Xmn12m -XX:Tier4InvocationThreshold=150000"
            + " -XX:Tier4MinInvocationThreshold=50000 -XX:Tier4CompileThreshold=500000 -XX:Tier4BackEdgeThreshold=2000000";
    private static final String SETTINGS = """
            {"language": "en", "mode": "versus", "modes": {"versus": {"opponent": "master", "firstTo": 10}}}""";
    private static final int WARM_UP_SECONDS = 15;
    private static final double FRAME_MILLIS = 16.7;

    /** These keys spread the pieces over the board, so that a round lasts a while. */
    private static final List<String> MOVES = List.of(
            "Left Left Left Left space",
            "Left space",
            "Right Right Right Right space",
            "Up Right space",
            "c Left Left space");

    /** The time of one move. It counts only if the round was still running after it. */
    private record Move(Instant start, Instant end, long processorNanos) {}

    private Frames() {}

    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createTempDirectory("frames");
        Files.writeString(folder.resolve("settings.json"), SETTINGS);
        Path recording = folder.resolve("pulses.jfr");
        ProcessBuilder launcher = new ProcessBuilder(command(arguments.length > 1 ? arguments[1] : "", recording));
        launcher.environment().put("FANGKUAI_HOME", folder.toString());
        Process game = launcher.redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start();
        List<Move> moves;
        try {
            xdotool("search --sync --onlyvisible --name Fangkuai");
            play(game, WARM_UP_SECONDS);
            moves = play(game, Integer.parseInt(arguments[0]));
        } finally {
            game.destroy();
            game.waitFor();
        }
        report(moves, frameMillis(recording, moves));
    }

    /** JavaFX's own pulse logger prints so much that it doubles a frame's time, so its flight recorder events are used. */
    private static List<String> command(String build, Path recording) throws URISyntaxException {
        String classPath = System.getProperty("java.class.path");
        String own = Path.of(Main.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(JVM_OPTIONS.split(" ")));
        command.add(
                "-XX:StartFlightRecording:settings=none,+javafx.PulsePhase#enabled=true,+javafx.PulsePhase#stackTrace=false,filename="
                        + recording);
        command.addAll(
                List.of("-cp", build.isEmpty() || build.equals("eight") ? classPath : classPath.replace(own, build)));
        command.add(build.equals("eight") ? EightBoards.Launcher.class.getName() : Main.class.getName());
        return command;
    }

    private static List<Move> play(Process game, int seconds) throws Exception {
        List<Move> moves = new ArrayList<>();
        Instant end = Instant.now().plusSeconds(seconds);
        for (int move = 0; Instant.now().isBefore(end); move++) {
            long before = processorNanos(game);
            Instant start = Instant.now();
            xdotool("key --delay 160 " + MOVES.get(move % MOVES.size()));
            Move played = new Move(start, Instant.now(), processorNanos(game) - before);
            if (move > 0 && xdotool("getactivewindow getwindowname").equals("Fangkuai")) {
                moves.add(played);
            } else {
                Thread.sleep(1000);
                xdotool("key F2");
            }
        }
        return moves;
    }

    /** A frame lasts from the start of its pulse until it has been drawn. A pulse that draws nothing is no frame. */
    private static double[] frameMillis(Path recording, List<Move> moves) throws IOException {
        Map<Integer, List<RecordedEvent>> pulses = RecordingFile.readAllEvents(recording).stream()
                .filter(event -> event.hasField("pulseId"))
                .collect(Collectors.groupingBy(event -> event.getInt("pulseId")));
        DoubleStream.Builder millis = DoubleStream.builder();
        for (List<RecordedEvent> phases : pulses.values()) {
            Instant start = Collections.min(
                    phases.stream().map(RecordedEvent::getStartTime).toList());
            Instant end = Collections.max(
                    phases.stream().map(RecordedEvent::getEndTime).toList());
            if (phases.stream().anyMatch(phase -> "Painting".equals(phase.getString("phaseName")))
                    && moves.stream().anyMatch(move -> move.start.isBefore(start) && move.end.isAfter(start))) {
                millis.add(Duration.between(start, end).toNanos() / 1e6);
            }
        }
        return millis.build().sorted().toArray();
    }

    private static void report(List<Move> moves, double[] millis) {
        int count = millis.length;
        double played = moves.stream()
                .mapToLong(move -> Duration.between(move.start, move.end).toMillis())
                .sum();
        double processor = moves.stream().mapToLong(Move::processorNanos).sum() / 1e6;
        System.out.printf(
                "%d frames, %.0f a second; median %.1f ms, 99th percentile %.1f ms, longest %.0f ms; %.1f%% within %.1f ms%n",
                count,
                1000 * count / played,
                millis[count / 2],
                millis[count * 99 / 100],
                millis[count - 1],
                100.0
                        * DoubleStream.of(millis)
                                .filter(time -> time <= FRAME_MILLIS)
                                .count()
                        / count,
                FRAME_MILLIS);
        System.out.printf(
                "The JavaFX thread and the renderer took %.2f ms a frame, and %.0f%% of a core%n",
                processor / count, 100 * processor / played);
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
            } catch (IOException ended) {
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
