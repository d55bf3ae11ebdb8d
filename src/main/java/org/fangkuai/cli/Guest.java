package org.fangkuai.cli;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.fangkuai.mode.Opponent;
import org.fangkuai.net.Connector;
import org.fangkuai.room.PlayedRound;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.rules.Handling;
import org.fangkuai.session.online.ConnectionState;
import org.fangkuai.session.online.RoomBot;
import org.fangkuai.session.online.RoomView;
import org.fangkuai.text.Message;

/** The member that {@code join} puts into a room. It decides when its bot is ready, and when to leave. */
final class Guest {
    /** A request can be lost with its connection, so it is repeated until the room shows it. */
    private static final long REPEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /**
     * What the command line asks for.
     *
     * @param opens the settings of the room to open, or empty to join one
     * @param rounds how many to play, or empty to play until the host leaves
     */
    record Plan(String name, Opponent level, Optional<RoomSettings> opens, Optional<Long> rounds) {}

    private final Plan plan;
    private final Console console;
    private final RoundReport report;
    private final Runnable whenOpen;
    private final ExecutorService thinking = Executors.newSingleThreadExecutor();
    private final Queue<PlayedRound> ended = new ArrayDeque<>();
    private final RoomBot bot;
    private Optional<Integer> firstHost = Optional.empty();
    private Optional<Long> requestedAt = Optional.empty();
    private long roundsPlayed;

    /** {@code whenOpen} is run once a new room has its settings, so that nobody is invited too early. */
    Guest(Connector connector, Plan plan, Console console, RoundReport report, Runnable whenOpen) {
        this.plan = plan;
        this.console = console;
        this.report = report;
        this.whenOpen = whenOpen;
        var hello = new ClientMessage.Hello(plan.name(), plan.opens().isPresent(), /* watches= */ false);
        bot = new RoomBot(connector, hello, plan.level(), thinking, ended::add, this::wantsToPlay);
    }

    /** Plays until the plan is done or the room is lost, and returns the exit status. */
    int play(LongSupplier nanos, StopSignal stop) {
        try {
            while (!stop.isReceived() && !console.out().checkError()) {
                bot.pulse(nanos.getAsLong());
                reportRounds();
                RoomView room = bot.session().room();
                if (isDone(room)) {
                    break;
                } else if (room.connection() instanceof ConnectionState.Closed closed) {
                    console.warn(closed.why());
                    return room.state().isPresent() ? Console.CHECK_FAILED : Console.BAD_INPUT;
                }
                room.state().ifPresent(state -> arrange(room, state, nanos.getAsLong()));
                LockSupport.parkNanos(RoomBot.PULSE.toNanos());
            }
        } finally {
            thinking.shutdownNow();
            bot.session().leave(nanos.getAsLong());
        }
        reportRounds();
        return Console.SUCCESS;
    }

    private void reportRounds() {
        for (PlayedRound round = ended.poll(); round != null; round = ended.poll()) {
            roundsPlayed += RoundReport.hasResult(round) ? 1 : 0;
            report.add(round);
        }
    }

    private boolean isDone(RoomView room) {
        boolean hostHasLeft = firstHost
                .flatMap(host -> room.state().map(state -> state.member(host).isEmpty()))
                .orElse(false);
        return plan.rounds().map(wanted -> roundsPlayed >= wanted).orElse(hostHasLeft && !room.isInRound());
    }

    private boolean wantsToPlay(RoomView room) {
        return ended.isEmpty()
                && !isDone(room)
                && room.state().filter(this::hasEveryone).isPresent();
    }

    private boolean hasEveryone(ServerMessage.State state) {
        return plan.opens()
                .map(settings -> firstHost.isPresent() && state.players().size() >= settings.seats())
                .orElse(true);
    }

    private void arrange(RoomView room, ServerMessage.State state, long nanos) {
        boolean seated = room.self().orElseThrow().seated();
        if (firstHost.isEmpty()) {
            settleIn(state, seated, nanos);
        } else if (!seated && state.players().size() < state.settings().seats()) {
            request(new ClientMessage.Sit(true), nanos);
        } else if (room.self().orElseThrow().ready() && !hasEveryone(state)) {
            request(new ClientMessage.Ready(false, Handling.DEFAULT), nanos);
        }
    }

    private void settleIn(ServerMessage.State state, boolean seated, long nanos) {
        RoomSettings wanted = plan.opens().orElse(state.settings());
        if (!wanted.equals(state.settings())) {
            request(new ClientMessage.Configure(wanted), nanos);
            return;
        }
        firstHost = Optional.of(state.host());
        if (plan.opens().isPresent()) {
            whenOpen.run();
        } else if (!seated) {
            console.warn(Message.of("cli.join.noSeat"));
        }
    }

    private void request(ClientMessage message, long nanos) {
        if (requestedAt.filter(last -> nanos - last < REPEAT_NANOS).isEmpty()) {
            requestedAt = Optional.of(nanos);
            bot.session().request(message, nanos);
        }
    }
}
