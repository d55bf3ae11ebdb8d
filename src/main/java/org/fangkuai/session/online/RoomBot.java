package org.fangkuai.session.online;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Opponent;
import org.fangkuai.net.Connector;
import org.fangkuai.room.ClientRound;
import org.fangkuai.room.Output;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.rules.Handling;
import org.fangkuai.session.players.BotPlayer;
import org.fangkuai.session.players.MoveSource;

/** The built-in bot in a seat of a room. Whoever owns it gives it a pulse about every {@link #PULSE}, from one thread. */
public final class RoomBot {
    public static final Duration PULSE = Duration.ofMillis(10);

    /** A change of the settings can cross a ready on its way, so it is repeated until the room shows it. */
    private static final long READY_REPEAT = TimeUnit.MILLISECONDS.toNanos(500);

    private final RoomSession session;
    private final BotLevel level;
    private final Executor thinking;
    private final Predicate<RoomView> wantsToPlay;
    private Optional<Turn> turn = Optional.empty();
    private OptionalLong readyAt = OptionalLong.empty();

    /** The player of one round. */
    private record Turn(ClientRound round, BotPlayer player) {}

    /** The bot searches on {@code thinking}. Between rounds, it says that it is ready whenever {@code wantsToPlay}. */
    public RoomBot(
            Connector connector,
            ClientMessage.Hello hello,
            Opponent level,
            Executor thinking,
            RoomSession.Listener listener,
            Predicate<RoomView> wantsToPlay) {
        this.level = BotLevel.of(level);
        this.thinking = thinking;
        this.wantsToPlay = wantsToPlay;
        session = new RoomSession(connector, hello, listener, this::advance);
    }

    /** Creates the bot for a seat that a room holds for it. It is always ready, and saves nothing. */
    public static RoomBot inSeat(Connector connector, Output.StartBot seat, Executor thinking) {
        ClientMessage.Hello hello = new ClientMessage.Hello("", /* opens= */ false, /* watches= */ false)
                .resuming(new ClientMessage.Resume(seat.secret(), 0, List.of()));
        return new RoomBot(connector, hello, seat.level(), thinking, round -> {}, room -> true);
    }

    /** The session, for the room's state, for requests and for leaving. */
    public RoomSession session() {
        return session;
    }

    public void pulse(long nanos) {
        session.pulse(nanos);
        RoomView room = session.room();
        boolean canBeReady = !room.isInRound()
                && room.state().filter(state -> !state.playing()).isPresent()
                && room.self().filter(self -> self.seated() && !self.ready()).isPresent();
        if (!canBeReady) {
            readyAt = OptionalLong.empty();
        } else if (nanos - readyAt.orElse(nanos - READY_REPEAT) >= READY_REPEAT && wantsToPlay.test(room)) {
            readyAt = OptionalLong.of(nanos);
            session.request(new ClientMessage.Ready(true, Handling.DEFAULT), nanos);
        }
    }

    private void advance(ClientRound round, long until) {
        if (turn.filter(current -> current.round().equals(round)).isEmpty()) {
            turn = Optional.of(new Turn(round, newPlayer(round)));
        }
        BotPlayer.advance(round.ownBoard(), List.of(turn.orElseThrow().player()), until, /* waits= */ false);
    }

    /** The seed depends on the seat, so that two bots of one level do not make the same misdrops. */
    private BotPlayer newPlayer(ClientRound round) {
        int seat = round.ownSeat().orElseThrow();
        GameStart start = round.start().gameStart(seat);
        BotLevel inThisGame = level.under(start.setup().spec());
        MoveSource source = MoveSource.of(inThisGame, start.setup(), start.seed() + seat);
        return new BotPlayer(Playable.FIRST_SEAT, source, inThisGame.delay(), thinking);
    }
}
