package org.fangkuai.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.fangkuai.history.GameStore;
import org.fangkuai.history.History;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.HistoryExport;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists the stored games, oldest first. */
@Command(name = "history")
final class HistoryCommand implements Callable<Integer> {
    private static final String COLUMNS = "%-16s  %-9s  %-9s  %10s  %6s  %9s  %s";
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private final Console console;
    private final WindowOptions options;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    @Option(names = "--csv", descriptionKey = "cli.csv")
    private boolean csv;

    HistoryCommand(Console console, WindowOptions options) {
        this.console = console;
        this.options = options;
    }

    @Override
    public Integer call() {
        if (json && csv) {
            return console.refuse(Message.of("error.usage.either", "--json", "--csv"));
        }
        Path folder = options.dataFolder();
        return FileArgument.attempt(folder.toString(), () -> {
            try (GameStore store = new GameStore(folder, console::warn)) {
                print(Files.exists(folder) ? store.use(History::oldestFirst) : List.of(), store);
            }
            return Console.SUCCESS;
        });
    }

    private void print(List<HistoryEntry> games, GameStore store) {
        if (csv) {
            console.out().print(HistoryExport.csv(games, store));
        } else if (json) {
            games.forEach(game -> console.result(HistoryExport.json(game, store.fileOf(game))));
        } else if (games.isEmpty()) {
            console.warn(Message.of("cli.noGames"));
        } else {
            console.result(String.format(
                    Locale.ROOT, COLUMNS, "playedAt", "mode", "outcome", "score", "lines", "millis", "name"));
            games.forEach(game -> console.result(line(game)));
        }
    }

    private static String line(HistoryEntry game) {
        HistoryEntry.Counts counts = game.counts();
        return String.format(
                Locale.ROOT,
                COLUMNS,
                DATE.format(game.playedAt().atZone(ZoneId.systemDefault())),
                game.category().mode(),
                Names.of(game.ending()),
                counts.score(),
                counts.lines(),
                counts.elapsed() / Time.MILLISECOND,
                game.info().name());
    }
}
