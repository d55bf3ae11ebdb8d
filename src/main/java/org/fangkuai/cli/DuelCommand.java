package org.fangkuai.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.session.ReplayInfos;
import org.fangkuai.session.players.Duel;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays a number of {@link Duel}s between two outside programs, and prints a line for each program. */
@Command(name = "duel", sortOptions = false, sortSynopsis = false)
final class DuelCommand implements Callable<Integer> {
    private static final long DEFAULT_GAMES = 10;
    private static final long MAX_GAMES = 1_000_000;

    private final Console console;

    @Option(names = "--games", paramLabel = "N", descriptionKey = "cli.duel.games")
    private @Nullable String games;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "cli.duel.seed")
    private @Nullable String seed;

    @Mixin
    private ThinkingTime thinking = new ThinkingTime();

    @Option(names = "--record", paramLabel = "DIR", descriptionKey = "cli.duel.record")
    private @Nullable String recordFolder;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    @Parameters(arity = "0..*", paramLabel = "COMMAND", descriptionKey = "cli.duel.commands")
    private List<String> commands = List.of();

    DuelCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (commands.size() != 2) {
            return console.refuse(Message.of("error.duel.twoCommands"));
        }
        long count = Flags.number("--games", games, 1, MAX_GAMES).orElse(DEFAULT_GAMES);
        long firstSeed =
                Flags.number("--seed", seed, Long.MIN_VALUE, Long.MAX_VALUE).orElse(1L);
        ProgressLines progress = new ProgressLines(console, "cli.duel.progress", System::nanoTime);
        try (Contestant first = new Contestant(commands.get(0), thinking.millis());
                Contestant second = new Contestant(commands.get(1), thinking.millis())) {
            for (long game = 0; game < count; game++) {
                play(game + 1, firstSeed + game / 2, game % 2 == 0 ? List.of(first, second) : List.of(second, first));
                progress.accept((game + 1.0) / count);
            }
            Stream.of(first, second)
                    .forEach(each -> console.result(
                            json ? each.toJson() : console.language().say(each.toMessage())));
        }
        return Console.SUCCESS;
    }

    private void play(long number, long gameSeed, List<Contestant> seated) {
        Duel.Result result = Duel.play(
                seated.stream().map(Contestant::ready).toList(),
                gameSeed,
                ReplayInfos.now(Message.excerpt(seated.get(0).command())));
        result.forfeit()
                .ifPresent(forfeit -> console.warn(Message.of(
                        "cli.duel.forfeit", number, seated.get(forfeit.seat()).command(), forfeit.reason())));
        for (int seat = 0; seat < seated.size(); seat++) {
            seated.get(seat).count(result, seat);
        }
        String folder = recordFolder;
        if (folder != null) {
            FileArgument.attempt(
                    folder,
                    () -> ReplayFiles.write(Path.of(folder, ReplayFiles.nameOf(result.replay())), result.replay()));
        }
    }
}
