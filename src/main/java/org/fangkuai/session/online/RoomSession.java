package org.fangkuai.session.online;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.net.Connector;
import org.fangkuai.room.ClientRound;
import org.fangkuai.room.PlayedRound;
import org.fangkuai.room.RoomClient;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.session.Session;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Message;

/**
 * A stay in a room, in real time. The first pulse connects. Only one thread may call it, and {@code nanos} is the real
 * time in nanoseconds. It never pauses, and needs a pulse at least every {@link #MAX_PULSE_GAP} even when nothing moves.
 */
public final class RoomSession implements Session {
    public static final Duration MAX_PULSE_GAP = Duration.ofMillis(500);

    /** Is told what the session cannot show by itself. */
    public interface Listener {
        /** A round that this client played has ended, or has been cut short. */
        void save(PlayedRound round);

        /** The server has declined a request. */
        default void declined(Message why) {}

        /** Something has arrived, and a pulse should follow soon. This alone is called on another thread. */
        default void wake() {}
    }

    /** Lets time pass on the player's own board. A bot also presses its keys on the way. */
    @FunctionalInterface
    public interface Driver {
        Driver PERSON = (round, until) -> round.ownBoard().advanceTo(until);

        void advance(ClientRound round, long until);
    }

    private final RoomClient client;
    private final Connection connection;
    private final Listener listener;
    private final Driver driver;
    private final RoundDisplay display = new RoundDisplay();
    private OptionalLong firstNanos = OptionalLong.empty();
    private long now;
    private long roundTime;

    public RoomSession(Connector connector, ClientMessage.Hello hello, Listener listener) {
        this(connector, hello, listener, Driver.PERSON);
    }

    public RoomSession(Connector connector, ClientMessage.Hello hello, Listener listener, Driver driver) {
        this.listener = listener;
        this.driver = driver;
        client = new RoomClient(hello);
        connection = new Connection(connector, client, listener::wake);
    }

    /** Returns empty boards, for a view that has no room yet. */
    public static ViewState emptyView() {
        return new RoundDisplay().emptyView();
    }

    public RoomView room() {
        return new RoomView(
                connection.state(now),
                client.member(),
                client.state(),
                client.pings(),
                client.chat(),
                client.round()
                        .map(round -> new RoundView(
                                round.start(),
                                round.ownSeat(),
                                display.shownSeats(round),
                                isPlaying(),
                                round.target(),
                                round.places(),
                                round.result())));
    }

    /** Before the first round, these are empty boards. */
    @Override
    public ViewState view() {
        return client.round()
                .map(round -> display.view(round, isRunning(), roundTime))
                .orElseGet(display::emptyView);
    }

    @Override
    public boolean isMoving() {
        return isRunning() || display.hasEffects();
    }

    @Override
    public void pulse(long nanos) {
        advance(nanos);
        finishStep();
    }

    /** Applies a press, a release or giving up to the player's own board, at once. */
    public void apply(PlayerInput input, long nanos) {
        advance(nanos);
        if (isPlaying()) {
            client.round().orElseThrow().ownBoard().apply(roundTime, input);
        }
        finishStep();
    }

    /** Sends a request, such as ready or a line of chat. While there is no connection it is dropped. */
    public void request(ClientMessage message, long nanos) {
        advance(nanos);
        client.request(message);
        finishStep();
    }

    /** Makes a seat's board the large one. While the player's own game runs, it stays the large one. */
    public void watch(int seat) {
        display.watch(seat);
    }

    /** Leaves the room for good. A running round is forfeited, and saved as far as it got. */
    public void leave(long nanos) {
        if (firstNanos.isPresent()) {
            request(new ClientMessage.Leave(), nanos);
        }
        connection.close(CloseReason.LEFT.message());
        finishStep();
    }

    private boolean isRunning() {
        return !connection.isClosed()
                && client.round().filter(round -> round.result().isEmpty()).isPresent();
    }

    private boolean isPlaying() {
        return !connection.isClosed()
                && client.round().filter(ClientRound::isPlaying).isPresent();
    }

    private void advance(long nanos) {
        firstNanos = OptionalLong.of(firstNanos.orElse(nanos));
        now = Math.max(now, TimeUnit.NANOSECONDS.toMicros(nanos - firstNanos.getAsLong()));
        connection.receive(now);
        roundTime = client.roundTime(now);
        if (isPlaying()) {
            driver.advance(client.round().orElseThrow(), roundTime);
        }
    }

    private void finishStep() {
        connection.send(now);
        client.round().ifPresent(round -> display.follow(round, roundTime));
        client.takeRoundsToSave().forEach(listener::save);
        connection.takeDeclined().ifPresent(listener::declined);
    }
}
