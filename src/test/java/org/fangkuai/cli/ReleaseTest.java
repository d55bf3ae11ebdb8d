package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.history.GameStore;
import org.fangkuai.history.Reviews;
import org.fangkuai.json.Json;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.HandlingSettings;
import org.fangkuai.settings.Settings;
import org.fangkuai.settings.SettingsFile;
import org.fangkuai.settings.SoundSettings;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Checks compatibility with a data folder that the first release wrote, and with what its commands printed. These
 * samples are never regenerated.
 */
class ReleaseTest {
    private static final Path RELEASE = Path.of("src/test/resources/samples/release-1");
    private static final String FOLDER = "$DATA";
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final String LOCAL_TIME = "^\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d";

    @TempDir
    Path folder;

    private final List<Message> problems = new ArrayList<>();

    @BeforeEach
    void copyTheFolder() throws IOException {
        Path sample = RELEASE.resolve("data");
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(sample.relativize(file).toString()));
            }
        }
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(problems).isEmpty();
    }

    @Test
    void theSettingsOpenAndAreSavedAgainWithoutLoss() throws IOException {
        JsonObject before = Json.parseObject(Files.readString(folder.resolve("settings.json")));
        SettingsFile file = new SettingsFile(folder, key -> true);

        Settings settings = file.load(problems::add);
        file.save(settings, problems::add);

        assertThat(settings.get(GameSettings.NAME)).isEqualTo("方小块");
        assertThat(settings.get(SoundSettings.MUTED)).isTrue();
        assertThat(HandlingSettings.handling(settings).das()).isEqualTo(120);
        assertKeeps(Json.parseObject(Files.readString(folder.resolve("settings.json"))), before, List.of());
    }

    @Test
    void theHistoryKeepsItsReviewAndMistakes() throws IOException {
        try (GameStore store = new GameStore(folder, problems::add)) {
            Map<Long, Double> accuracies =
                    store.use(history -> history.reviews().accuracyOf(history.oldestFirst()));
            List<Reviews.Due> due = store.use(history -> history.reviews().due());

            assertThat(accuracies).hasSize(1);
            assertThat(accuracies.values().iterator().next()).isCloseTo(0.2607, within(0.0001));
            assertThat(due).extracting(Reviews.Due::move).containsExactly(1, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14);
        }
    }

    @Test
    void aDeletedHistoryIsRebuiltFromTheReplays() throws IOException {
        Run indexed = Run.run("", "history", "--json", "--data-dir", folder.toString());
        Files.delete(folder.resolve("history.db"));

        assertThat(indexed.out()).hasSize(11);
        assertThat(Run.run("", "history", "--json", "--data-dir", folder.toString()))
                .isEqualTo(indexed);
    }

    @Test
    void theUnfinishedMatchCanBeResumed() {
        try (AsyncGameStore gameStore = new AsyncGameStore(folder, problems::add)) {
            Recorder game = gameStore.claimUnfinished().join().orElseThrow();

            assertThat(game.gameStart().setup().mode().id()).isEqualTo("versus");
            assertThat(game.snapshot().counters().pieces()).isEqualTo(3);
            assertThat(game.isOver()).isFalse();
            game.advanceTo(game.snapshot().time() + 5_000_000);
            assertThat(new SeekIndex(game.finalReplay()).firstMismatch()).isEmpty();
        }
    }

    @TestFactory
    Stream<DynamicTest> eachCommandPrintsTheSameAsInTheRelease() throws IOException {
        return Files.readAllLines(RELEASE.resolve("commands.jsonl")).stream()
                .map(Json::parseObject)
                .map(sample -> DynamicTest.dynamicTest(String.join(" ", texts(sample, "args")), () -> check(sample)));
    }

    private void check(JsonObject sample) {
        Run run = Run.run(
                sample.get("in").getAsString(),
                texts(sample, "args").stream()
                        .map(argument -> argument.replace(FOLDER, folder.toString()))
                        .toArray(String[]::new));
        List<String> expected = texts(sample, "out");

        assertThat(run.status()).isEqualTo(sample.get("status").getAsInt());
        assertThat(run.out()).hasSameSizeAs(expected);
        for (int index = 0; index < expected.size(); index++) {
            checkLine(withoutFolder(run.out().get(index)), expected.get(index), sample);
        }
    }

    /** Compares one line of output. A sentence meant for people may be reworded, but must keep its numbers. */
    private static void checkLine(String line, String expected, JsonObject sample) {
        if (expected.startsWith("{")) {
            assertKeeps(Json.parseObject(line), Json.parseObject(expected), texts(sample, "mayDiffer"));
        } else if (sample.has("sentences")) {
            assertThat(numbers(line)).isEqualTo(numbers(expected));
        } else if (sample.has("localTime")) {
            assertThat(line.replaceFirst(LOCAL_TIME, "time")).isEqualTo(expected.replaceFirst(LOCAL_TIME, "time"));
        } else {
            assertThat(line).isEqualTo(expected);
        }
    }

    /**
     * Checks that every released field keeps its value. New fields may be added. Fields that depend on the bot's or the
     * coach's judgement need only be present.
     */
    private static void assertKeeps(JsonObject now, JsonObject before, List<String> mayDiffer) {
        assertThat(now.keySet()).containsAll(before.keySet());
        for (String field : before.keySet()) {
            JsonElement value = before.get(field);
            if (value.isJsonObject() && !mayDiffer.contains(field)) {
                assertKeeps(now.getAsJsonObject(field), value.getAsJsonObject(), List.of());
            } else if (!mayDiffer.contains(field)) {
                assertThat(now.get(field)).as(field).isEqualTo(value);
            }
        }
    }

    /** Windows writes paths with backslashes, which JSON doubles. */
    private String withoutFolder(String line) {
        String inJson = new JsonPrimitive(folder.toString()).toString().replace("\"", "");
        return line.replace(inJson, FOLDER)
                .replace(folder.toString(), FOLDER)
                .replaceAll("\\\\+(?=replays)|(?<=replays)\\\\+", "/");
    }

    private static List<String> numbers(String line) {
        return NUMBER.matcher(line).results().map(MatchResult::group).toList();
    }

    private static List<String> texts(JsonObject object, String field) {
        return object.has(field) ? Json.list(object.get(field), Json::text) : List.of();
    }
}
