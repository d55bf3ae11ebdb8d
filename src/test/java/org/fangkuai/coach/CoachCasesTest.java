package org.fangkuai.coach;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fangkuai.exchange.scenario.ScenarioReader;
import org.fangkuai.json.Json;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Positions with model-labelled grades. */
class CoachCasesTest {
    static Stream<Named<String>> cases() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/cases/coach.jsonl")).stream()
                .map(line -> Named.of(Json.parseObject(line).get("name").getAsString(), line));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aMoveGetsItsGradeAndFault(String line) {
        JsonObject expected = Json.parseObject(line);

        MoveReview review = Reviewer.of(ScenarioReader.read(line)
                        .play(ReplaySink.NONE.newInfo())
                        .finalReplay())
                .moveReviews()
                .get(expected.get("move").getAsInt() - 1);

        assertThat(expected.getAsJsonArray("grades"))
                .extracting(JsonElement::getAsString)
                .contains(Names.of(review.grade()));
        if (expected.has("fault")) {
            assertThat(review.reason().orElseThrow().fault().id())
                    .isEqualTo(expected.get("fault").getAsString());
        }
    }
}
