package org.fangkuai.bench.room;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Measures the server of a linked image under load on loopback, and a {@link BareRelay} under the same messages. The
 * arguments are the image's folder, the seconds of warming up and of measuring, and one or more numbers of players.
 */
public final class RoomBenchmark {
    private RoomBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        for (String players : List.of(arguments).subList(3, arguments.length)) {
            // The generator's pauses would count as delay, so it gets room for all that it allocates while it measures.
            // That is up to a seventh of a megabyte for each player and second.
            int youngMegabytes = 256 + Integer.parseInt(players) * (Integer.parseInt(arguments[2]) + 10) / 7;
            int status = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:+UseSerialGC",
                            "-Xms" + (youngMegabytes + 512) + "m",
                            "-Xmx" + (youngMegabytes + 512) + "m",
                            "-Xmn" + youngMegabytes + "m",
                            "-XX:SurvivorRatio=200",
                            "-XX:+AlwaysPreTouch",
                            "-XX:+UseTransparentHugePages",
                            "-XX:MaxTenuringThreshold=0",
                            "-Dio.netty.leakDetection.level=disabled",
                            "-cp",
                            System.getProperty("java.class.path"),
                            LoadGenerator.class.getName(),
                            Path.of(arguments[0], "bin", "fangkuai").toString(),
                            players,
                            arguments[1],
                            arguments[2])
                    .inheritIO()
                    .start()
                    .waitFor();
            if (status != 0) {
                throw new IllegalStateException("the generator ended with the status " + status);
            }
        }
    }
}
