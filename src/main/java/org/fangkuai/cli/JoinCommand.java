package org.fangkuai.cli;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.net.Invitation;
import org.fangkuai.net.ServerAddress;
import org.fangkuai.net.SocketConnector;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens or joins a room without a window, and lets a {@link Guest} play there. */
@Command(name = "join", sortOptions = false, sortSynopsis = false)
final class JoinCommand implements Callable<Integer> {
    private static final long MAX_ROUNDS = 1_000_000;

    private final Console console;
    private final LongSupplier nanos;

    @Parameters(arity = "0..1", paramLabel = "ADDRESS", descriptionKey = "cli.join.address")
    private String address = "";

    @Option(names = "--name", paramLabel = "TEXT", descriptionKey = "cli.join.name")
    private @Nullable String name;

    @Option(names = "--bot", paramLabel = "LEVEL", descriptionKey = "cli.join.bot")
    private @Nullable String bot;

    @Option(names = "--mode", paramLabel = "M", descriptionKey = "cli.join.mode")
    private @Nullable String mode;

    @Option(names = "--players", paramLabel = "N", descriptionKey = "cli.join.players")
    private @Nullable String players;

    @Option(names = "--rounds", paramLabel = "N", descriptionKey = "cli.join.rounds")
    private @Nullable String rounds;

    @Option(names = "--record", paramLabel = "DIR", descriptionKey = "cli.join.record")
    private @Nullable String recordFolder;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    JoinCommand(Console console, LongSupplier nanos) {
        this.console = console;
        this.nanos = nanos;
    }

    @Override
    public Integer call() {
        boolean opens = !Invitation.namesRoom(address);
        Invitation invitation = opens ? Invitation.random(ServerAddress.parse(address)) : Invitation.parse(address);
        Guest.Plan plan = plan(opens);
        RoundReport report = new RoundReport(console, json, folder(), plan.name());
        if (!opens && (mode != null || players != null)) {
            console.warn(Message.of("cli.join.hostChooses"));
        }
        SocketConnector connector = new SocketConnector(invitation);
        try (StopSignal stop = new StopSignal()) {
            try {
                return new Guest(connector, plan, console, report, () -> announce(invitation)).play(nanos, stop);
            } finally {
                connector.awaitEnd();
            }
        }
    }

    private Guest.Plan plan(boolean opens) {
        Opponent level = Flags.read("--bot", bot, JoinCommand::level).orElse(Opponent.SKILLED);
        Optional<Long> count = Flags.number("--rounds", rounds, 1, MAX_ROUNDS);
        RoomSettings settings = RoomSettings.DEFAULT
                .with(Flags.read("--mode", mode, id -> Names.parse(id, RoomMode.GAMES, Mode::id))
                        .orElse(RoomSettings.DEFAULT.game()))
                .withSeats(Flags.number("--players", players, Limits.MIN_PLAYERS, Limits.MAX_PLAYERS)
                        .map(Long::intValue)
                        .orElse(Limits.MIN_PLAYERS))
                .withFirstTo((int) Math.min(count.orElse(1L), Limits.MAX_FIRST_TO));
        return new Guest.Plan(
                Flags.read("--name", name, JoinCommand::checkName).orElse(Names.of(level)),
                level,
                opens ? Optional.of(settings) : Optional.empty(),
                opens ? Optional.of(count.orElse(1L)) : count);
    }

    private static Opponent level(String text) {
        return Names.parse(text, Opponent.BOT_LEVELS, Names::of);
    }

    private static String checkName(String text) {
        String stripped = text.strip();
        if (stripped.codePointCount(0, stripped.length()) > Limits.MAX_NAME_LENGTH) {
            throw new BadInputException("error.join.nameTooLong", Limits.MAX_NAME_LENGTH);
        }
        return stripped;
    }

    /** The folder is made now, so that a bad one is refused before anyone has played. */
    private Optional<Path> folder() {
        return Optional.ofNullable(recordFolder)
                .map(folder -> FileArgument.attempt(folder, () -> Files.createDirectories(Path.of(folder))));
    }

    private void announce(Invitation invitation) {
        JsonObject line = new JsonObject();
        line.addProperty("invitation", invitation.toString());
        console.result(json ? line : console.language().say("cli.join.invitation", invitation.toString()));
    }
}
