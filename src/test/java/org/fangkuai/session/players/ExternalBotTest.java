package org.fangkuai.session.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.board.BoardText;
import org.fangkuai.testing.SessionDriver;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
class ExternalBotTest {
    private static final String GREETING = "echo '{\"type\":\"info\"}'; read rules; echo '{\"type\":\"ready\"}'\n";
    private static final String NO_MOVE = "{\"type\":\"suggestion\",\"moves\":[]}";

    /** The first piece of seed 1 is an O. This is the bottom left corner, in an orientation that our own search never names. */
    private static final String O_IN_THE_CORNER =
            "{\"location\":{\"orientation\":\"south\",\"type\":\"O\",\"x\":1,\"y\":1},\"spin\":\"none\"}";

    private static final String SUGGESTION = "{\"type\":\"suggestion\",\"moves\":[" + O_IN_THE_CORNER + "]}";

    @TempDir
    Path folder;

    @Test
    void playRepeatsTheProgramsOwnMove() throws IOException {
        SessionDriver driver = against(answering(SUGGESTION, SUGGESTION));

        while (heard().stream().noneMatch(line -> line.contains("new_piece"))) {
            driver.run(100);
        }

        assertThat(heard()).contains("{\"type\":\"play\",\"move\":" + O_IN_THE_CORNER + "}");
    }

    @Test
    void anAnswerWithoutAMoveMeansNotYet() throws IOException {
        SessionDriver driver = against(answering(NO_MOVE, NO_MOVE, SUGGESTION, SUGGESTION));

        while (driver.view().atSeat(1).game().counters().pieces() == 0
                && !driver.now().isOver()) {
            driver.run(10);
        }

        assertThat(BoardText.format(driver.view().atSeat(1).game().board()))
                .containsExactly("XX........", "XX........");
    }

    @Test
    void aPauseStopsTheSearchAndResumingStartsItAgain() throws IOException {
        SessionDriver driver = against(answering(SUGGESTION, SUGGESTION)).run(2001);

        driver.tap("P").tap("P").run(2000);

        assertThat(heard().stream().map(line -> line.replaceAll("\\{\"type\":\"(\\w+).*", "$1")))
                .startsWith("start", "suggest", "stop", "start", "suggest");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWrapperThatExitsForfeitsAndLeavesNoChildBehind() throws IOException, InterruptedException {
        Path pid = folder.resolve("pid");
        SessionDriver driver =
                against("sleep 90 &\necho $! > '" + pid + "'\nsleep 0.2\n").run(2500);

        assertThat(driver.view().playInfo().matchScore().forfeit().map(Language.EN::say))
                .contains("it exited");
        Path command = Path.of("/proc", Files.readString(pid).strip(), "cmdline");
        // Nothing may be there to reap the child, and a dead process has an empty command line.
        for (int tries = 0; tries < 200 && isRunning(command); tries++) {
            Thread.sleep(50);
        }
        assertThat(isRunning(command)).isFalse();
    }

    private static boolean isRunning(Path commandLine) {
        try {
            return Files.readAllBytes(commandLine).length > 0;
        } catch (IOException gone) {
            return false;
        }
    }

    /** A script that logs what it is told, gives these answers to its suggest messages in turn, and then exits. */
    private String answering(String... answers) throws IOException {
        Path log = Files.createFile(folder.resolve("log"));
        return GREETING
                + Stream.of(answers)
                        .map(answer ->
                                "while read -r line; do echo \"$line\" >> '%s'; case $line in *suggest*) break;; esac; done; echo '%s'\n"
                                        .formatted(log, answer))
                        .collect(Collectors.joining());
    }

    private List<String> heard() throws IOException {
        return Files.readAllLines(folder.resolve("log"));
    }

    private SessionDriver against(String script) throws IOException {
        SessionDriver driver = new SessionDriver("versus", "opponent", "program");
        driver.program = "sh '" + Files.writeString(folder.resolve("bot.sh"), script) + "'";
        return driver.tap("ENTER");
    }
}
