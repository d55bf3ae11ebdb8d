package org.fangkuai.cli;

import java.util.concurrent.Callable;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists the games of a replay file, with their totals. */
@Command(name = "info")
final class InfoCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.replayFile")
    private String file = FileArgument.STANDARD_INPUT;

    InfoCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        GameChoice games = GameChoice.read(new FileArgument(file, console));
        return games.forEach(game -> {
            Snapshot end = game.end();
            console.result(json ? JsonOutput.of(game, games.content().source(), end) : line(game, end));
        });
    }

    private String line(NumberedGame game, Snapshot end) {
        String name = game.player().name();
        Counters counters = end.counters();
        double seconds = (double) end.elapsed() / Time.SECOND;
        Message totals = Message.of("cli.gameTotals", counters.pieces(), counters.lines(), counters.attack(), seconds);
        return console.language()
                .say(
                        "cli.gameInfo",
                        game.number(),
                        game.roundNumber(),
                        name.isEmpty() ? Message.NONE : Message.of("cli.gamePlayer", name),
                        totals,
                        game.isWon() ? Message.of("cli.gameWon") : Message.NONE);
    }
}
