package org.fangkuai.ui.online;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.Replay;
import org.fangkuai.room.PlayedRound;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.ServerMessage.State;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.online.ConnectionState;
import org.fangkuai.session.online.RoomSession;
import org.fangkuai.session.online.RoomView;
import org.fangkuai.session.online.RoundView;
import org.fangkuai.settings.HandlingSettings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.Changes;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;

/**
 * The room that the player is in, as observable values. It keeps the session running wherever in the window the player
 * is, and passes on the requests of the pages.
 */
public final class RoomViewModel {
    private static final State NO_STATE = new State(RoomSettings.DEFAULT, 0, List.of(), false, 0);

    private final SettingsViewModel settings;
    private final Notices notices;
    private final RoundSaver saver;
    private final Executor background;
    private final Supplier<String> playerName;
    private final RoomSlot slot = new RoomSlot();
    private final GameLoop loop;
    private final ObservableValue<KeyBindings> keyboard;
    private final ObservableValue<KeyBindings> gamepad;
    private final ObjectProperty<RoomView> room = new SimpleObjectProperty<>(RoomSlot.NOWHERE);
    private final ObjectProperty<Optional<Venue>> venue = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Loss>> loss = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty moving = new SimpleBooleanProperty();
    private final ObservableValue<State> state = part(now -> now.state().orElse(NO_STATE));
    private final ObservableValue<Map<Integer, Integer>> pings = part(RoomView::pings);
    private final ObservableValue<List<ServerMessage.Chat>> chat = part(RoomView::chat);
    private final ObservableValue<Boolean> playing =
            part(now -> now.round().filter(RoundView::playing).isPresent());
    private final ObservableValue<Optional<ServerMessage.Result>> result =
            part(now -> now.round().flatMap(RoundView::result));
    private final ObservableValue<Optional<RoundStart>> round =
            part(now -> now.round().map(RoundView::start));
    private final ObservableValue<Boolean> inside = part(now -> now.state().isPresent());
    private final ObservableValue<GameSetup> setup =
            Changes.of(state.map(State::settings)).map(rules -> rules.setup(Limits.MAX_PLAYERS));
    private final AtomicBoolean pulseIsDue = new AtomicBoolean();
    private volatile boolean slow = true;
    private LongConsumer afterStep = nanos -> {};

    /**
     * Why the player is not in a room that they did not leave.
     *
     * @param inRound whether a round of theirs was cut short, and saved as far as it got
     */
    record Loss(Message why, boolean inRound) {
        Message message() {
            return inRound ? Message.of("online.problem.saved", why) : why;
        }
    }

    public RoomViewModel(
            GameLoop.Factory loops,
            SettingsViewModel settings,
            Notices notices,
            RoundSaver saver,
            Executor background,
            Supplier<String> playerName) {
        this.settings = settings;
        this.notices = notices;
        this.saver = saver;
        this.background = background;
        this.playerName = playerName;
        loop = loops.create(slot);
        loop.setSlow(true);
        loop.setAfterStep(this::publish);
        keyboard = loop.state().bindings(settings, Device.KEYBOARD);
        gamepad = loop.state().bindings(settings, Device.GAMEPAD);
        round.subscribe((before, next) -> next.ifPresent(start -> saver.begin()));
        settings.current().map(HandlingSettings::handling).subscribe((before, handling) -> {
            if (now().self().filter(Member::ready).isPresent()) {
                setReady(true);
            }
        });
    }

    /** Whether the player's own board is in play, which it is from the countdown on. */
    public ObservableValue<Boolean> isPlaying() {
        return playing;
    }

    public ObservableValue<Boolean> isInside() {
        return inside;
    }

    /** Whether a round or its effects are running. */
    public ObservableValue<Boolean> isMoving() {
        return moving;
    }

    /** The game that the next round is going to be. */
    public ObservableValue<GameSetup> setup() {
        return setup;
    }

    public ObservableValue<Optional<Replay>> replay() {
        return saver.latest();
    }

    /** Leaves the room, and stores the player's rounds before it returns. */
    public void close() {
        leave();
        saver.flush();
    }

    RoomView now() {
        return room.get();
    }

    long nanos() {
        return loop.now();
    }

    ObservableValue<RoomView> room() {
        return room;
    }

    ObservableValue<ViewState> view() {
        return loop.state().viewProperty();
    }

    ObservableValue<Optional<Venue>> venue() {
        return venue;
    }

    ObservableValue<Optional<Loss>> loss() {
        return loss;
    }

    ObservableValue<State> state() {
        return state;
    }

    ObservableValue<Map<Integer, Integer>> pings() {
        return pings;
    }

    ObservableValue<List<ServerMessage.Chat>> chat() {
        return chat;
    }

    /** The running round, or the last one. */
    ObservableValue<Optional<RoundStart>> round() {
        return round;
    }

    ObservableValue<Optional<ServerMessage.Result>> result() {
        return result;
    }

    boolean isSelf(int member) {
        return now().member() == member;
    }

    boolean isConnected() {
        return now().connection() instanceof ConnectionState.Connected;
    }

    KeyBindings bindings(Device device) {
        return (device == Device.KEYBOARD ? keyboard : gamepad).getValue();
    }

    ObservableValue<List<String>> keys(Action action) {
        return keyboard.map(bindings -> bindings.keysOf(action));
    }

    void setAfterStep(LongConsumer listener) {
        afterStep = listener;
    }

    /** While nothing is drawn, the session gets a pulse only when a message arrives, and a few more each second. */
    void setSlow(boolean slowly) {
        slow = slowly;
        loop.setSlow(slowly);
    }

    void enter(Venue where, boolean opens, boolean watches) {
        leave();
        loss.set(Optional.empty());
        venue.set(Optional.of(where));
        ClientMessage.Hello hello = new ClientMessage.Hello(playerName.get(), opens, watches);
        slot.set(Optional.of(new RoomSession(where.connector(), hello, new Listener())));
        loop.update(slot::pulse);
    }

    void leave() {
        boolean cutShort = hasRoundToKeep(now());
        loop.update(nanos -> {
            slot.ifInRoom(session -> session.leave(nanos));
            vacate();
        });
        if (cutShort) {
            notices.postBriefly(Message.of("online.leave.saved"));
        }
    }

    void send(ClientMessage request) {
        loop.update(nanos -> slot.ifInRoom(session -> session.request(request, nanos)));
    }

    void setReady(boolean ready) {
        send(new ClientMessage.Ready(
                ready, HandlingSettings.handling(settings.current().get())));
    }

    /** Makes a seat's board the large one. */
    void watch(int seat) {
        loop.update(nanos -> slot.ifInRoom(session -> session.watch(seat)));
    }

    void useKeys(ObjLongConsumer<BoardKeys> use) {
        loop.update(nanos -> use.accept(slot.keysAt(nanos), nanos));
    }

    private void publish(long nanos) {
        RoomView next = slot.room();
        if (next.connection() instanceof ConnectionState.Closed closed) {
            Loss lost = new Loss(closed.why(), hasRoundToKeep(next));
            loop.update(later -> vacate());
            loss.set(Optional.of(lost));
            return;
        }
        if (!next.equals(now())) {
            room.set(next);
        }
        moving.set(slot.hasMotion());
        afterStep.accept(nanos);
    }

    private void vacate() {
        slot.set(Optional.empty());
        venue.get().flatMap(Venue::hosted).ifPresent(game -> background.execute(game::close));
        venue.set(Optional.empty());
    }

    private static boolean hasRoundToKeep(RoomView view) {
        return view.round()
                .filter(round -> round.ownSeat().isPresent() && round.result().isEmpty())
                .isPresent();
    }

    private <T> ObservableValue<T> part(Function<RoomView, T> of) {
        return Changes.of(room.map(of));
    }

    private final class Listener implements RoomSession.Listener {
        @Override
        public void save(PlayedRound played) {
            saver.save(played);
        }

        @Override
        public void declined(Message why) {
            notices.postBriefly(why);
        }

        @Override
        public void wake() {
            if (slow && !pulseIsDue.getAndSet(true)) {
                Platform.runLater(() -> {
                    pulseIsDue.set(false);
                    loop.update(slot::pulse);
                });
            }
        }
    }
}
