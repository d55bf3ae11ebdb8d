package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Collectors;
import org.fangkuai.json.Json;
import org.fangkuai.opener.OpenerBook;
import org.junit.jupiter.api.Test;

class OpenersCommandTest {
    @Test
    void everyExampleSendsItsAttackWhenItIsSimulated() {
        List<JsonObject> openers = Run.run("", "openers", "--json").out().stream()
                .map(Json::parseObject)
                .toList();
        String scenarios = openers.stream()
                .map(opener -> "{\"rules\":\"modern\",\"queue\":" + opener.get("queue") + ",\"keys\":"
                        + opener.get("keys") + "}\n")
                .collect(Collectors.joining());

        List<String> results = Run.run(scenarios, "simulate").out();

        assertThat(openers).hasSameSizeAs(OpenerBook.standard().openers()).allSatisfy(opener -> {
            assertThat(opener.get("attack").getAsInt()).isGreaterThanOrEqualTo(4);
            assertThat(opener.get("queue").getAsString().length() % 7).isZero();
        });
        assertThat(results)
                .map(line -> Json.parseObject(line).get("attack"))
                .isEqualTo(openers.stream().map(opener -> opener.get("attack")).toList());
        assertThat(openers.get(0).get("cover").getAsDouble()).isEqualTo(3560 / 5040.0);
    }

    @Test
    void withoutJsonALineIsForAPersonToRead() {
        assertThat(Run.run("", "openers").out().get(0))
                .startsWith("TKI: 70.63% of first bags. T-spin double, attack 4. Queue ");
    }
}
