package org.fangkuai.ui.online;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.input.Action;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Option;
import org.fangkuai.room.Placing;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.ServerMessage.State;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.board.Changes;
import org.fangkuai.ui.i18n.KeyNames;

/** Who is in the room, what is played, and what this player may do about either. */
public final class LobbyViewModel {
    static final List<Integer> ROUNDS_TO_WIN = List.of(1, 2, 3, 4, 5, 7, 10, 15, 25);

    private final RoomViewModel room;
    private final ObservableValue<RoomSettings> rules;

    /** Someone in the room, as the lobby lists them. */
    record Row(Member member, boolean self, boolean host, boolean removable) {
        Message name() {
            return RoomTexts.name(member);
        }
    }

    public LobbyViewModel(RoomViewModel room) {
        this.room = room;
        rules = Changes.of(room.state().map(State::settings));
    }

    static List<String> valuesOf(Option option) {
        if (option instanceof Option.Range range) {
            return IntStream.rangeClosed(range.min(), range.max())
                    .mapToObj(Integer::toString)
                    .toList();
        }
        return option instanceof Option.Pick pick ? pick.values() : List.of(option.defaultValue());
    }

    /** Says in a sentence how a round is won. */
    public static Message whoWins(RoomSettings settings) {
        return Message.of("online.rules."
                + Names.of(Placing.of(settings.setup(Limits.MIN_PLAYERS).spec())));
    }

    /** Returns the player in one of the room's seats, if it is taken. */
    ObservableValue<Optional<Row>> player(int index) {
        return room.state()
                .map(state -> state.players().stream().skip(index).findFirst().map(member -> row(state, member)));
    }

    ObservableValue<List<Row>> spectators() {
        return room.state()
                .map(state -> state.members().stream()
                        .filter(member -> !member.seated())
                        .map(member -> row(state, member))
                        .toList());
    }

    /** Returns a member's ping, or what stands in its place. */
    ObservableValue<Message> link(Member member) {
        if (member.bot().isPresent()) {
            return new SimpleObjectProperty<>(Message.of("card.bot"));
        }
        return room.pings()
                .map(pings -> member.connected()
                        ? RoomTexts.ping(pings, member.id())
                        : Message.of("online.member.reconnecting"));
    }

    ObservableValue<Message> heading() {
        return room.state()
                .map(state -> Message.of(
                        "online.lobby.players",
                        state.players().size(),
                        state.settings().seats()));
    }

    public ObservableValue<RoomSettings> rules() {
        return rules;
    }

    ObservableValue<Boolean> isHost() {
        return room.state().map(state -> room.isSelf(state.host()));
    }

    ObservableValue<Boolean> mayChangeRules() {
        return room.room()
                .map(now -> now.isHost()
                        && room.isConnected()
                        && now.state().filter(State::playing).isEmpty());
    }

    ObservableValue<Boolean> mayAddBot() {
        return room.state().map(state -> room.isSelf(state.host()) && !state.playing() && hasFreeSeat(state));
    }

    ObservableValue<Boolean> isSeated() {
        return room.state().map(state -> self(state).filter(Member::seated).isPresent());
    }

    ObservableValue<Boolean> isReady() {
        return room.state().map(state -> self(state).filter(Member::ready).isPresent());
    }

    ObservableValue<Boolean> mayGetReady() {
        return room.state()
                .map(state ->
                        !state.playing() && self(state).filter(Member::seated).isPresent());
    }

    ObservableValue<Boolean> mayChangeSeat() {
        return room.state()
                .map(state -> self(state).filter(Member::seated).isPresent() ? !state.playing() : hasFreeSeat(state));
    }

    /** The text of the button that says Ready, or takes it back. */
    ObservableValue<Message> readyText() {
        return room.state().map(state -> {
            if (self(state).filter(Member::ready).isPresent()) {
                return Message.of("online.lobby.notReady");
            }
            return Message.of(state.matchWinner().isPresent() ? "online.lobby.rematch" : "online.lobby.ready");
        });
    }

    /** Says what the next round is waiting for. */
    ObservableValue<Message> waitingFor() {
        return room.state()
                .flatMap(state -> room.keys(Action.START).map(keys -> waitingFor(state, KeyNames.anyOf(keys))));
    }

    void toggleReady() {
        if (mayGetReady().getValue()) {
            room.setReady(!isReady().getValue());
        }
    }

    void toggleSeat() {
        room.send(new ClientMessage.Sit(!isSeated().getValue()));
    }

    void addBot(Opponent level) {
        room.send(new ClientMessage.AddBot(level));
    }

    void remove(Member member) {
        room.send(new ClientMessage.Remove(member.id()));
    }

    void change(UnaryOperator<RoomSettings> change) {
        room.send(new ClientMessage.Configure(change.apply(rules.getValue())));
    }

    private Message waitingFor(State state, Optional<Message> readyKeys) {
        long unready =
                state.players().stream().filter(player -> !player.ready()).count();
        if (state.playing()) {
            return Message.of("online.waiting.round");
        }
        if (self(state).filter(Member::seated).isEmpty()) {
            return Message.of(hasFreeSeat(state) ? "online.waiting.watching" : "online.waiting.full");
        }
        if (state.players().size() < Limits.MIN_PLAYERS) {
            return Message.of(room.isSelf(state.host()) ? "online.waiting.aloneAsHost" : "online.waiting.alone");
        }
        return self(state).filter(Member::ready).isPresent()
                ? Message.of("online.waiting.others", unready)
                : readyKeys
                        .map(keys -> Message.of("online.waiting.you", keys))
                        .orElse(Message.of("online.waiting.all"));
    }

    private Row row(State state, Member member) {
        boolean self = room.isSelf(member.id());
        return new Row(member, self, member.id() == state.host(), !self && room.isSelf(state.host()));
    }

    private Optional<Member> self(State state) {
        return state.members().stream()
                .filter(member -> room.isSelf(member.id()))
                .findFirst();
    }

    private static boolean hasFreeSeat(State state) {
        return state.players().size() < state.settings().seats();
    }
}
