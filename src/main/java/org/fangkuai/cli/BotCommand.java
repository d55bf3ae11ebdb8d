package org.fangkuai.cli;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.ScenarioMode;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ReplayInfos;
import org.fangkuai.session.players.Deadlines;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Settings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command that lets the bot play a game. No game time passes while the bot thinks. */
@Command(name = "bot", sortOptions = false, sortSynopsis = false)
final class BotCommand implements Callable<Integer> {
    private static final long DEFAULT_PIECES = 1000;

    private final Console console;

    @Mixin
    private GameFlags game = new GameFlags();

    @Option(names = "--level", paramLabel = "N", descriptionKey = "cli.level")
    private @Nullable String level;

    @Option(names = "--pieces", paramLabel = "N", descriptionKey = "cli.pieces")
    private @Nullable String pieces;

    @Option(names = "--nodes", paramLabel = "N", descriptionKey = "cli.nodes")
    private @Nullable String nodes;

    @Mixin
    private ThinkingTime thinking = new ThinkingTime();

    @Option(names = "--taps", paramLabel = "N", descriptionKey = "cli.taps")
    private @Nullable String taps;

    @Option(names = "--record", paramLabel = "FILE", descriptionKey = "cli.recordFile")
    private @Nullable String recordFile;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    BotCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (nodes != null && thinking.isGiven()) {
            return console.refuse(Message.of("error.usage.either", "--nodes", "--think-ms"));
        }
        GameSetup setup = setup();
        int tapsPerSecond = Flags.number("--taps", taps, InputSpeed.MIN_TAPS, InputSpeed.MAX_TAPS)
                .map(Long::intValue)
                .orElse(InputSpeed.AUTO_SHIFT);
        Optional<Long> steps = Flags.number("--nodes", nodes, 1, Integer.MAX_VALUE);
        long millis = thinking.millis();
        long maxPieces = Flags.number("--pieces", pieces, 0, Integer.MAX_VALUE)
                .orElse(setup.spec().endsByItself() ? Integer.MAX_VALUE : DEFAULT_PIECES);
        GameStart gameStart = setup.gameStart(0);
        Bot bot = Bot.of(setup, new InputSpeed(InputSpeed.DEFAULT.gap(), tapsPerSecond));
        Supplier<Bot.Budget> budget = () -> steps.map(Bot.Budget::steps).orElseGet(() -> Deadlines.after(millis));
        long startNanos = System.nanoTime();
        Playable playable =
                recordFile == null ? gameStart.newMatch() : new Recorder(ReplayInfos.now(Bot.NAME), gameStart);
        try (StopSignal signal = new StopSignal()) {
            SelfPlay.play(playable, bot, () -> signal.limit(budget.get()), maxPieces, signal::isReceived);
            return finish(playable, (System.nanoTime() - startNanos) / 1e9);
        }
    }

    /** Saves the game if it was recorded, prints its result, and returns the exit status. */
    private int finish(Playable playable, double seconds) {
        JsonObject result = report(playable.snapshot(), seconds);
        String file = recordFile;
        int status = file != null && playable instanceof Recorder recorder
                ? save(recorder.finalReplay(), file, result)
                : Console.SUCCESS;
        Counters counters = playable.snapshot().counters();
        console.result(
                json
                        ? result
                        : console.language()
                                .say(
                                        "cli.botResult",
                                        counters.pieces(),
                                        counters.lines(),
                                        counters.score(),
                                        counters.attack(),
                                        Message.of(playable.snapshot().isOver() ? "cli.botOver" : "cli.botStopped")));
        return status;
    }

    /** Saves the replay and returns the exit status. If saving fails, the game's result is still printed. */
    private int save(Replay replay, String file, JsonObject result) {
        try {
            result.addProperty(
                    "replay",
                    FileArgument.attempt(
                            file, () -> ReplayFiles.write(Path.of(file), replay).toString()));
            return Console.SUCCESS;
        } catch (BadInputException error) {
            return console.refuse(error.reason());
        }
    }

    /**
     * If the flags name no mode, and name rules that have a starting level, the game is played under the plain rules.
     */
    private GameSetup setup() {
        Settings settings = game.applyTo(Settings.DEFAULT);
        GameSetup setup = GameSettings.setup(settings, settings.get(GameSettings.MODE), game.seed());
        if (setup.spec().seats().hasOpponents()) {
            throw new BadInputException("error.botAlone").in("--mode");
        }
        Optional<OptionValues> rulesWithoutMode =
                game.rules().filter(any -> !game.namesAMode()).map(ScenarioMode::under);
        var levels = rulesWithoutMode.flatMap(ScenarioMode::startingLevel);
        if (levels.isPresent()) {
            int start = Flags.read("--level", level, levels.get()::check)
                    .map(Integer::valueOf)
                    .orElse(levels.get().defaultNumber());
            OptionValues choices = ScenarioMode.forBot(rulesWithoutMode.orElseThrow(), start);
            return new GameSetup(new ScenarioMode(), choices, game.seed(), setup.difficulty(), setup.handling());
        }
        return Flags.read("--level", level, text -> withLevel(setup, text)).orElse(setup);
    }

    private static GameSetup withLevel(GameSetup setup, String level) {
        String checked = setup.mode().options(setup.choices()).stream()
                .filter(option -> option.key().equals("level"))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("error.noLevel", setup.mode().id()))
                .check(level);
        return setup.with(setup.choices().with("level", checked));
    }

    private static JsonObject report(Snapshot end, double seconds) {
        JsonObject result = JsonOutput.of(end);
        result.addProperty("pieces", end.counters().pieces());
        result.addProperty("outcome", end.outcome() == null ? null : Names.of(end.outcome()));
        result.addProperty("millis", end.elapsed() / Time.MILLISECOND);
        result.addProperty("seconds", Math.round(seconds * 1000) / 1000.0);
        return result;
    }
}
