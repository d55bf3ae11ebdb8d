package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"modern, mistake, 2", "classic, blunder,"})
    void reviewPrintsALineForEachPiece(String rules, String grade, Integer faults) {
        Run run = Run.run("", "review", "--json", recorded(rules));

        assertThat(run.status()).isZero();
        assertThat(run.json()).hasSize(2);
        JsonObject first = run.json().get(0);
        assertThat(first.toString())
                .startsWith("{\"move\":1,\"piece\":\"O\",\"cells\":[[4,2],[5,2],[4,3],[5,3]],\"grade\":\"" + grade
                        + "\",\"better\":{\"piece\":");
        assertThat(first.get("reason").getAsString()).startsWith("This O covers 2 holes in column 5. It costs about ");
        assertThat(first.get("finesseFaults").toString()).isEqualTo(String.valueOf(faults));
    }

    @Test
    void aTextReviewEndsWithTheAccuracy() {
        List<String> lines =
                Run.run("", "review", "--lang", "zh", recorded("modern")).out();

        assertThat(lines.get(0)).contains("失误", "2 次多余操作");
        assertThat(lines.get(2)).startsWith("准确率");
    }

    @Test
    void aSummaryIsOneLineWithACountForEachGrade() {
        Run run = Run.run("", "review", "--json", "--summary", "--goal", "sprint", recorded("modern"));

        assertThat(run.json()).hasSize(1);
        JsonObject summary = run.json().get(0);
        assertThat(summary.get("moves").getAsInt()).isEqualTo(2);
        assertThat(summary.get("accuracy").getAsDouble()).isBetween(0.0, 60.0);
        assertThat(Stream.of("best", "good", "inaccuracy", "mistake", "blunder")
                        .mapToInt(grade -> summary.get(grade).getAsInt())
                        .sum())
                .isEqualTo(2);
        assertThat(Run.run("", "review", "--summary", recorded("modern")).out()).hasSize(1);
    }

    @Test
    void aGoalThatTheRulesLackIsRefused() {
        assertThat(Run.run("", "review", "--goal", "attack", recorded("classic"))
                        .status())
                .isEqualTo(2);
        assertThat(Run.run("", "review", "--goal", "fun", recorded("modern")).status())
                .isEqualTo(2);
    }

    @Test
    void reviewRefusesInputThatIsNotAReplay() {
        Run run = Run.run("hello", "review");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).singleElement().asString().contains("standard input");
    }

    @Test
    void fumenTakesItsTextOrStandardInput() {
        String page = "{\"rows\":[\".ILOZTJSX.\"],\"piece\":null,\"cells\":null,\"comment\":\"\"}";

        assertThat(Run.run("", "fumen", "v115@chwhglQpAtww", "g0Q4A8KeAgH").out())
                .containsExactly(page);
        assertThat(Run.run("v115@chwhglQpAtwwg0Q4A8KeAgH\r\n", "fumen").out()).containsExactly(page);
        assertThat(Run.run("v115@ch", "fumen"))
                .matches(run ->
                        run.status() == 2 && run.out().isEmpty() && run.err().size() == 1);
    }

    private String recorded(String rules) {
        String scenario =
                "{\"rules\": \"%s\", \"queue\": \"OIIIIII\", \"rows\": [\"..XX.XXX..\", \".XXX.XXX..\"], \"keys\": \"left right drop next drop\"}";
        return Run.run(scenario.formatted(rules), "simulate", "--record", folder.toString())
                .json()
                .get(0)
                .get("replay")
                .getAsString();
    }
}
