package org.fangkuai.exchange.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.json.Json;
import org.fangkuai.session.ReplaySink;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ScenarioCasesTest {
    @TestFactory
    Stream<DynamicContainer> everyCaseHasItsResult() {
        return Stream.of("classic", "retro", "modern", "kicks", "nes")
                .map(file -> DynamicContainer.dynamicContainer(
                        file, lines(file).stream().map(ScenarioCasesTest::test)));
    }

    private static DynamicTest test(String line) {
        JsonObject scenario = Json.parseObject(line);
        return DynamicTest.dynamicTest(scenario.get("name").getAsString(), () -> {
            JsonObject result = JsonOutput.of(
                    ScenarioReader.read(line).play(ReplaySink.NONE.newInfo()).snapshot());

            assertThat(result.asMap())
                    .containsAllEntriesOf(scenario.getAsJsonObject("expect").asMap());
        });
    }

    private static List<String> lines(String file) {
        try {
            return Files.readAllLines(Path.of("src/test/resources/cases", file + ".jsonl"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
