package org.fangkuai.cli;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Fingers;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.Table;
import org.fangkuai.engine.Tally;
import org.fangkuai.exchange.Results;
import org.fangkuai.mode.Choices;
import org.fangkuai.mode.Opening;
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Sandbox;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.Deadlines;
import org.fangkuai.play.Signatures;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Levels;
import org.fangkuai.rules.Time;
import org.fangkuai.storage.GameSettings;
import org.fangkuai.storage.ReplayFiles;
import org.fangkuai.storage.Settings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lets the bot play a game. No game time passes while it thinks. */
@Command(name = "bot", sortOptions = false, sortSynopsis = false)
final class BotCommand implements Callable<Integer> {
    private static final long USUAL_PIECES = 1000;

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
        Setup setup = setup();
        int tapsASecond = Flags.number("--taps", taps, Fingers.FEWEST_TAPS, Fingers.MOST_TAPS)
                .map(Long::intValue)
                .orElse(Fingers.AUTO_SHIFT);
        Optional<Long> steps = Flags.number("--nodes", nodes, 1, Integer.MAX_VALUE);
        long millis = thinking.millis();
        long most = Flags.number("--pieces", pieces, 0, Integer.MAX_VALUE)
                .orElse(endsByItself(setup.plan()) ? Integer.MAX_VALUE : USUAL_PIECES);
        Opening opening = setup.opening(0);
        Bot bot = Bot.of(setup, new Fingers(Fingers.USUAL.gap(), tapsASecond));
        Supplier<Bot.Budget> budget = () -> steps.map(Bot.Budget::steps).orElseGet(() -> Deadlines.after(millis));
        long began = System.nanoTime();
        String file = recordFile;
        Table table = file == null ? opening.start() : new Recorder(Signatures.now(Bot.NAME), opening);
        SelfPlay.play(table, bot, budget, most);
        JsonObject result = report(table.snapshot(), (System.nanoTime() - began) / 1e9);
        int status = file != null && table instanceof Recorder recorder
                ? save(recorder.closed(), file, result)
                : Console.SUCCESS;
        Tally tally = table.snapshot().tally();
        console.result(
                json
                        ? result
                        : console.language()
                                .say(
                                        "cli.botResult",
                                        tally.pieces(),
                                        tally.rows(),
                                        tally.score(),
                                        tally.attack(),
                                        Message.of(table.snapshot().isOver() ? "cli.botOver" : "cli.botStopped")));
        return status;
    }

    /** A game that cannot be saved is still reported. */
    private int save(Replay replay, String file, JsonObject result) {
        try {
            result.addProperty(
                    "replay",
                    Operand.attempt(
                            file, () -> ReplayFiles.write(Path.of(file), replay).toString()));
            return Console.SUCCESS;
        } catch (BadInputException fault) {
            return console.refuse(fault.reason());
        }
    }

    /** Modern rules without a mode are played for attack, at a level that stays. */
    private Setup setup() {
        Settings settings = game.applyTo(Settings.USUAL);
        Setup setup = GameSettings.setup(settings, settings.get(GameSettings.MODE), game.seed());
        Family family = setup.plan().family();
        if (setup.plan().hasRival()) {
            throw new BadInputException("error.botAlone").in("--mode");
        }
        if (!game.namesAMode() && family.hasStartingLevel()) {
            int start = Flags.number("--level", level, family.lowestStart(), family.highestStart())
                    .map(Long::intValue)
                    .orElse(family.lowestStart());
            Choices choices = Sandbox.choices(
                    family, start, Levels.ByScore.DEFAULT_SPEED_STEP, /* levelStays= */ family == Family.MODERN);
            return new Setup(new Sandbox(), choices, game.seed(), setup.difficulty(), setup.handling());
        }
        Choices choices = Flags.read(
                        "--level",
                        level,
                        text -> setup.choices()
                                .with(
                                        "level",
                                        setup.mode().options(setup.choices()).stream()
                                                .filter(option -> option.key().equals("level"))
                                                .findFirst()
                                                .orElseThrow(() -> new BadInputException(
                                                        "error.noLevel",
                                                        setup.mode().id()))
                                                .check(text)))
                .orElse(setup.choices());
        return new Setup(setup.mode(), choices, game.seed(), setup.difficulty(), setup.handling());
    }

    private static boolean endsByItself(Plan plan) {
        return plan.isConsole() || plan.isTimed();
    }

    private static JsonObject report(Snapshot end, double seconds) {
        JsonObject result = Results.of(end);
        result.addProperty("pieces", end.tally().pieces());
        result.addProperty("outcome", end.outcome() == null ? null : Names.of(end.outcome()));
        result.addProperty("millis", end.elapsed() / Time.MILLISECOND);
        result.addProperty("seconds", Math.round(seconds * 1000) / 1000.0);
        return result;
    }
}
