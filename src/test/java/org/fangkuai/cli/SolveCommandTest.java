package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fangkuai.board.BoardText;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.json.Json;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
    private static final String OPENER = "XXXXXX....,XXXXXXX...,XXXXXXXX..,XXXXXXX...";

    @TestFactory
    Stream<DynamicTest> theCountsAreThoseOfOtherSolvers() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/cases/solve.jsonl")).stream()
                .map(Json::parseObject)
                .map(each -> DynamicTest.dynamicTest(each.get("name").getAsString(), () -> check(each)));
    }

    @Test
    void aSolutionIsAFumenOfTheFilledBoard() {
        Run run = Run.run("", "solve", "--rows", "XXXXXX....", "--pattern", "I", "--solutions");

        assertThat(run.out())
                .startsWith("Queues with a perfect clear: 1 of 1 (100.00%)", "Distinct solutions: 1")
                .hasSize(3);
        assertThat(BoardText.formatWithPieces(
                        FumenReader.read(run.out().get(2)).get(0).board()))
                .containsExactly("XXXXXXIIII");
    }

    @Test
    void aFumenAndAnyNumberOfThreadsGiveTheSameAnswer() {
        String fumen = FumenWriter.write(
                List.of(Pages.of(BoardText.parse(List.of(OPENER.split(","))), Optional.empty(), List.of())));

        assertThat(Run.run("", "solve", "--fumen", fumen, "--pattern", "*p4", "--solutions", "--threads", "3"))
                .isEqualTo(Run.run("", "solve", "--rows", OPENER, "--pattern", "*p7", "--solutions", "--threads", "1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --height 4 --pattern *,*,*,*,*,*,*,*,*,*,*  | the pattern has 1,977,326,743 queues, and the limit is 50,000,000
        --height 4 --pattern *p7                    | the board needs 10 pieces, but the pattern gives 7
        --height 3 --pattern *p7                    | this height leaves 30 empty cells, which whole pieces cannot fill
        --rows X......... --pattern *p7             | with 1 filled cell, whole pieces cannot fill any height up to 6
        --rows X.........,X......... --height 1 --pattern I | the stack has 2 rows, but the height is 1
        --pattern T,Q                               | --pattern: at character 3
        --height 2                                  | --pattern needs a value
        """)
    void badInputGetsALineWithItsCause(String flags, String cause) {
        Run run = Run.run("", ("solve " + flags).split(" "));

        assertThat(run.status()).isEqualTo(Console.BAD_INPUT);
        assertThat(run.err()).singleElement().asString().contains(cause);
    }

    @Test
    void onlyLongWorkReportsItsProgress() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrimitiveIterator.OfLong seconds = LongStream.of(0, 1, 6, 7).iterator();
        ProgressLines progress = new ProgressLines(
                Console.of(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, Language.EN),
                "cli.solve.counting",
                () -> TimeUnit.SECONDS.toNanos(seconds.nextLong()));

        DoubleStream.of(0.1, 0.5, 0.6).forEach(progress);

        assertThat(err.toString(StandardCharsets.UTF_8).lines())
                .containsExactly("fangkuai: trying the queues, 50.0% done");
    }

    private static void check(JsonObject problem) {
        JsonObject expected = problem.getAsJsonObject("expect");
        List<String> arguments = new ArrayList<>(List.of(
                "solve",
                "--json",
                "--height",
                problem.get("height").getAsString(),
                "--pattern",
                problem.get("pattern").getAsString(),
                "--rows",
                String.join(",", Json.list(problem.get("rows"), Json::text))));
        Map.of(
                        "--no-hold",
                        !problem.get("hold").getAsBoolean(),
                        "--hard-drop-only",
                        problem.get("hardDropOnly").getAsBoolean(),
                        "--solutions",
                        expected.has("unique"))
                .forEach((flag, given) -> {
                    if (given) {
                        arguments.add(flag);
                    }
                });

        JsonObject found = Json.parseObject(
                Run.run("", arguments.toArray(String[]::new)).out().get(0));

        found.remove("solutions");
        assertThat(found).isEqualTo(expected);
    }
}
