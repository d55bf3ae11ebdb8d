package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.cli.Run.run;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Collectors;
import org.fangkuai.learn.puzzle.PuzzleBook;
import org.junit.jupiter.api.Test;

class PuzzlesCommandTest {
    @Test
    void theKeysOfEveryPuzzleMakeItsLinesAndAttackInSimulate() {
        List<JsonObject> puzzles = run("", "puzzles", "--json").json();
        String scenarios = puzzles.stream().map(PuzzlesCommandTest::scenario).collect(Collectors.joining("\n"));
        List<JsonObject> results = run(scenarios, "simulate").json();

        assertThat(results).hasSameSizeAs(PuzzleBook.standard().puzzles());
        for (int index = 0; index < puzzles.size(); index++) {
            JsonObject puzzle = puzzles.get(index);
            assertThat(puzzle.get("lines").getAsInt()).isPositive();
            for (String field : List.of("lines", "attack")) {
                assertThat(results.get(index).get(field)).as(puzzle::toString).isEqualTo(puzzle.get(field));
            }
        }
    }

    @Test
    void aThemeCanBeChosen() {
        assertThat(run("", "puzzles", "--theme", "QUAD", "--json").json())
                .hasSizeGreaterThanOrEqualTo(80)
                .allSatisfy(puzzle -> {
                    assertThat(puzzle.keySet()).contains("id", "rating", "rows", "queue", "keys");
                    assertThat(puzzle.get("theme").getAsString()).isEqualTo("quad");
                    assertThat(puzzle.get("lines").getAsInt()).isGreaterThanOrEqualTo(4);
                });
    }

    @Test
    void withoutJsonItPrintsBoardsForAPerson() {
        List<String> english = run("", "puzzles", "--theme", "quad").out();

        assertThat(english.get(0)).matches("[0-9a-f]{12}: Quad, rating \\d+\\. Clear four lines at once\\.");
        assertThat(english.get(1)).matches("[.XIOTSZJL]{10}");
        assertThat(run("", "puzzles", "--theme", "quad", "--lang", "zh").out().get(0))
                .contains("消四");
    }

    @Test
    void anUnknownThemeIsRefusedWithTheKnownOnes() {
        Run run = run("", "puzzles", "--theme", "spin");

        assertThat(run.status()).isEqualTo(Console.BAD_INPUT);
        assertThat(run.err()).singleElement().asString().contains("--theme: \"spin\" is not one of perfectClear");
    }

    @Test
    void outputThatCannotBeWrittenFailsTheCommand() {
        assertThat(Run.onAFullDisk("", "puzzles").status()).isEqualTo(Console.BAD_INPUT);
    }

    private static String scenario(JsonObject puzzle) {
        JsonObject scenario = new JsonObject();
        scenario.addProperty("rules", "modern");
        List.of("rows", "queue", "keys").forEach(field -> scenario.add(field, puzzle.get(field)));
        return scenario.toString();
    }
}
