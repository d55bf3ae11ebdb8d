package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.json.Json;
import org.fangkuai.mode.Strategy;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Time;
import org.fangkuai.session.players.Duel;
import org.fangkuai.session.players.MoveSource;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
@DisabledOnOs(OS.WINDOWS)
class DuelCommandTest {
    private static final String OURS =
            "\"%s\" -XX:TieredStopAtLevel=1 -cp \"%s\" org.fangkuai.cli.Main tbp --think-ms 0"
                    .formatted(
                            Path.of(System.getProperty("java.home"), "bin", "java"),
                            System.getProperty("java.class.path"));

    @TempDir
    Path folder;

    @Test
    void aProgramThatGivesUpLosesFromBothSidesAndEachGameIsRecorded() throws IOException {
        Path script = Files.writeString(
                folder.resolve("quitter.sh"), "echo '{\"type\":\"info\"}'; read rules; echo '{\"type\":\"ready\"}'");
        Path replays = folder.resolve("replays");

        Run run = Run.run(
                "",
                "duel",
                "--games",
                "2",
                "--think-ms",
                "0",
                "--json",
                "--record",
                replays.toString(),
                "sh '" + script + "'",
                OURS);

        assertThat(run.out().stream()
                        .map(Json::parseObject)
                        .map(line -> line.get("wins") + " " + line.get("draws") + " " + line.get("pieces")))
                .containsExactly("0 0 0", "2 0 1");
        assertThat(run.err())
                .filteredOn(line -> line.endsWith("forfeits, because it exited"))
                .hasSize(2);
        try (Stream<Path> files = Files.list(replays)) {
            assertThat(files.map(file ->
                            Run.run("", "replay", "verify", file.toString()).status()))
                    .containsExactly(0, 0);
        }
    }

    @Test
    void aProgramThatCannotStartIsBadInput() {
        Run run = Run.run("", "duel", "no-such-bot", "no-such-bot");

        assertThat(run.status()).isEqualTo(Console.BAD_INPUT);
        assertThat(run.err()).singleElement().asString().contains("could not be started");
    }

    @Test
    void theStrongerPlayerWinsAndBothPlaceTwoPiecesPerSecond() {
        Duel.Result result =
                Duel.play(List.of(player(Strategy.SURVIVAL, 1), player(Strategy.ATTACK, 50)), 1, Games.info(1, ""));

        Snapshot winner = result.end().board(1);
        assertThat(result.winner()).hasValue(1);
        assertThat((double) winner.counters().pieces()).isCloseTo(2.0 * winner.elapsed() / Time.SECOND, within(1.0));
    }

    private static MoveSource player(Strategy strategy, int steps) {
        Bot bot = new Bot(TestMode.RULES, KickStyle.SRS, Evaluators.of(strategy), Duel.AT_ONCE);
        return game -> bot.decide(game, Bot.Budget.steps(steps));
    }
}
