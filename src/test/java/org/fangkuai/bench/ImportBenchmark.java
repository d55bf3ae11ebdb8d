package org.fangkuai.bench;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.imported.Limits;
import org.fangkuai.exchange.imported.NumberedGame;

/**
 * Times opening a TETR.IO match in a warm JVM, beside parsing the same file into a tree with Gson. It then repeats the
 * match's rounds, to show how the time grows with the file.
 */
public final class ImportBenchmark {
    private static final int WARM_UP_RUNS = 30;
    private static final int RUNS = 9;

    private ImportBenchmark() {}

    /** The argument is a {@code .ttrm} file. */
    public static void main(String[] arguments) throws IOException {
        byte[] original = Files.readAllBytes(Path.of(arguments[0]));
        for (int run = 0; run < WARM_UP_RUNS; run++) {
            parse(original);
            withMoves(original);
        }
        System.out.println("    MB  games  Gson ms  open ms  ms per MB  with every move, ms");
        for (int times : new int[] {1, 4, 16, 64}) {
            byte[] file = times == 1 ? original : repeated(original, times);
            if (file.length <= Limits.CHARACTERS) {
                report(file);
            }
        }
    }

    private static void report(byte[] file) {
        double megabytes = (double) file.length / (1 << 20);
        double open = medianMillis(() -> ReplayReader.read(file));
        System.out.printf(
                Locale.ROOT,
                "%6.1f  %5d  %7.0f  %7.0f  %9.1f  %19.0f%n",
                megabytes,
                ReplayReader.read(file).games().size(),
                medianMillis(() -> parse(file)),
                open,
                open / megabytes,
                medianMillis(() -> withMoves(file)));
    }

    private static JsonObject parse(byte[] file) {
        return JsonParser.parseString(new String(file, StandardCharsets.UTF_8)).getAsJsonObject();
    }

    private static void withMoves(byte[] file) {
        ReplayReader.read(file).games().forEach(NumberedGame::moves);
    }

    private static byte[] repeated(byte[] file, int times) {
        JsonObject match = parse(file);
        JsonArray rounds = match.has("replay")
                ? match.getAsJsonObject("replay").getAsJsonArray("rounds")
                : match.getAsJsonArray("data");
        JsonArray once = rounds.deepCopy();
        for (int copies = 1; copies < times; copies++) {
            rounds.addAll(once);
        }
        return match.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static double medianMillis(Runnable work) {
        double[] millis = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long began = System.nanoTime();
            work.run();
            millis[run] = (System.nanoTime() - began) / 1e6;
        }
        Arrays.sort(millis);
        return millis[RUNS / 2];
    }
}
