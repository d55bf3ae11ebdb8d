package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.cli.Run.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Settings;
import org.fangkuai.text.Lines;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    private static final String SCENARIO = "{\"queue\": \"OT\", \"keys\": \"drop\"}";
    private static final String RESULT =
            "{\"rows\":[\"....XX....\",\"....XX....\"],\"piece\":\"T\",\"cells\":[[3,18],[4,18],[5,18],[4,19]],"
                    + "\"hold\":null,\"score\":0,\"level\":0,\"lines\":0,\"attack\":0,\"dropMs\":800,\"over\":false}";

    @Test
    void simulatePrintsOneResultPerLine() {
        assertThat(run(SCENARIO + "\n" + SCENARIO, "simulate"))
                .isEqualTo(new Run(0, List.of(RESULT, RESULT), List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void byteOrderMarksBlankLinesAndMixedLineEndsAreAccepted(String charset, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("@my cases.jsonl");
        Files.write(file, ("\uFEFF\r\n" + SCENARIO + "\r\n \r\uFEFF" + SCENARIO + "\r").getBytes(charset));

        assertThat(run("", "Simulate", file.toString())).isEqualTo(new Run(0, List.of(RESULT, RESULT), List.of()));
    }

    @Test
    void aBadLineIsNamedAndTheOthersStillRun() {
        Run run = run("\n{\"difficulty\": 9}\n" + SCENARIO, "simulate", "-");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out().get(0)).startsWith("{\"error\":\"standard input, line 2: difficulty:");
        assertThat(run.out().get(1)).isEqualTo(RESULT);
        assertThat(run.err())
                .containsExactly(
                        "fangkuai: standard input, line 2: difficulty: \"9\" is not a whole number from 1 to 3");
    }

    @Test
    void anOverlongLineIsRefusedAndSkipped() {
        Run run = run(" ".repeat(Lines.LONGEST + 50) + "{}\n" + SCENARIO, "simulate");

        assertThat(run.out())
                .containsExactly("{\"error\":\"standard input, line 1: the line is longer than 1 MB\"}", RESULT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            simulate nowhere.jsonl     | nowhere.jsonl: no such file
            simulate src               | src: it is a folder, not a file
            simulate a b               | unknown command or option "b"; see fangkuai simulate --help
            --frobnicate               | unknown command or option "--frobnicate"; see fangkuai --help
            @pom.xml                   | @pom.xml: no such file
            simulat                    | unknown command or option "simulat"
            pom.xml                    | pom.xml: it is not a replay of Fangkuai
            no.ttr none.ttrm           | no.ttr: no such file
            pom.xml histry             | unknown command or option "histry"
            perft                      | --queue needs a value
            perft --queue IX           | --queue: "X" is not one of I, O, T
            perft --queue I --rows XX  | --rows: row 1 has 2 characters, not 10
            bot --nodes 0              | --nodes: "0" is not a whole number from 1
            bot --nodes 1 --think-ms 1 | --nodes and --think-ms cannot be given together
            bot --level 3              | --level: the mode classic has no starting level
            bot --rules nes --level 99 | --level: "99" is not a whole number from 0 to 29
            replay                     | a command is missing (info, moves, verify)
            replay verify pom.xml      | pom.xml: it is not a Fangkuai replay
            history --json --csv       | --json and --csv cannot be given together
            --seed                     | --seed needs a value
            --seed 1.5                 | --seed: "1.5" is not a whole number
            --lang fr                  | --lang: "fr" is not one of en, zh
            --lang fr simulate         | --lang: "fr" is not one of en, zh
            --mode blitz               | --mode: "blitz" is not one of classic, retro, nes, marathon
            --rules nes --mode sprint  | the mode sprint is not played under the nes rules, whose modes are nes, custom
            --data-dir pom.xml         | --data-dir: "pom.xml" is not a folder
            --lang=zh simulate nowhere | nowhere：文件不存在
            """)
    void badUsageGetsOneLineAndStatus2(String arguments, String line) {
        Run run = run("", arguments.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).singleElement().asString().startsWith("fangkuai: " + line);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "--version",
                "bot --help",
                "simulate",
                "fumen v115@bhI8KeAgH",
                "perft --queue I",
                "bot --pieces 1 --nodes 1",
                "tbp",
                "replay verify REPLAY",
                "review REPLAY",
                "history --csv --data-dir DATA"
            })
    void outputThatCannotBeWrittenFailsEveryCommand(String command, @TempDir Path folder) {
        String replay = run(SCENARIO, "simulate", "--record", folder.toString())
                .json()
                .get(0)
                .get("replay")
                .getAsString();
        String[] arguments = Arrays.stream(command.split(" "))
                .map(word -> word.replace("REPLAY", replay)
                        .replace("DATA", folder.resolve("data").toString()))
                .toArray(String[]::new);

        Run run = Run.onAFullDisk(SCENARIO, arguments);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .endsWith("fangkuai: the results could not be written")
                .doesNotHaveDuplicates();
    }

    @Test
    void helpAndVersionNeedNoWindow() {
        assertThat(String.join("\n", run("", "--help").out()))
                .contains("--rules", "--mode", "--seed", "--lang", "simulate");
        assertThat(String.join(
                        "\n", run("", "simulate", "--help", "--lang", "zh").out()))
                .contains("用法：fangkuai simulate");
        assertThat(run("", "--version").out()).singleElement().asString().matches("Fangkuai \\d+\\.\\d+\\.\\d+");
    }

    @ParameterizedTest
    @CsvSource({
        "--rules Modern, marathon, MODERN",
        "--rules retro, retro, RETRO",
        "--mode DIG, dig, MODERN",
        "--rules modern --mode zen, zen, MODERN",
        "--rules nes --mode custom, custom, NES"
    })
    void flagsChooseTheGame(String arguments, String mode, RuleSetId ruleSetId) {
        Settings settings = WindowOptions.parse(List.of(arguments.split(" "))).applyTo(Settings.DEFAULT);
        GameSetup setup = GameSettings.setup(settings, settings.get(GameSettings.MODE), OptionalLong.empty());

        assertThat(setup.mode().id()).isEqualTo(mode);
        assertThat(setup.spec().rulesName()).isEqualTo(Names.of(ruleSetId));
    }

    @Test
    void theHelpListsEveryMode() {
        assertThat(String.join(" ", Run.run("", "--help").out()))
                .contains("The mode, one of:")
                .contains(Modes.ALL.stream().map(Mode::id).toList());
    }
}
