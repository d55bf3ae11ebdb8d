package org.fangkuai.ui.online;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.online.ConnectionState;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.board.Changes;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.services.Notices;

/** Which page of the Online place is shown, and what its toolbar says. */
public final class OnlineViewModel {
    private final RoomViewModel room;
    private final BooleanProperty inView = new SimpleBooleanProperty();
    private final BooleanProperty wantsLobby = new SimpleBooleanProperty();
    private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.ENTRANCE);

    /** The round's page also has its standings. */
    enum Page {
        ENTRANCE,
        LOBBY,
        ROUND
    }

    public OnlineViewModel(RoomViewModel room, Notices notices) {
        this.room = room;
        room.loss()
                .subscribe((before, loss) ->
                        loss.filter(any -> !inView.get()).ifPresent(lost -> notices.post(lost.message())));
        room.round().subscribe((before, round) -> wantsLobby.set(false));
        // Nobody should get ready for a game that they have not been shown.
        room.state().map(ServerMessage.State::settings).subscribe((before, rules) -> {
            if (room.result().getValue().isPresent()) {
                wantsLobby.set(true);
            }
        });
        Stream.of(room.isInside(), room.round(), room.isPlaying(), room.isMoving(), wantsLobby, inView)
                .forEach(source -> source.subscribe(value -> choosePage()));
    }

    BooleanProperty inView() {
        return inView;
    }

    ObservableValue<Page> page() {
        return page;
    }

    ObservableValue<Message> title() {
        return page.flatMap(shown -> room.result()
                .map(result -> shown == Page.ROUND && result.isPresent() ? "standings" : Names.of(shown))
                .map(name -> Message.of("online.title." + name)));
    }

    /** The lobby and the latest round lead to each other, unless the player's board is in play. */
    ObservableValue<Boolean> maySwitchPage() {
        return room.round().flatMap(round -> room.isPlaying().map(playing -> round.isPresent() && !playing));
    }

    ObservableValue<Message> otherPage() {
        return page.flatMap(shown -> room.result().map(result -> {
            if (shown == Page.ROUND) {
                return Message.of("online.page.lobby");
            }
            return Message.of(result.isPresent() ? "online.page.standings" : "online.page.round");
        }));
    }

    void switchPage() {
        wantsLobby.set(!wantsLobby.get());
    }

    ObservableValue<Message> headline() {
        ObservableValue<Long> seconds = Changes.of(room.view().map(OnlineViewModel::secondsPlayed));
        return Bindings.createObjectBinding(
                () -> headline(seconds.getValue()), page, room.state(), room.round(), seconds);
    }

    /** The player's own ping, or the time that is left to get back into the room. */
    ObservableValue<Message> connection() {
        return room.room()
                .map(now -> now.connection() instanceof ConnectionState.Reconnecting trying
                        ? Message.of("online.reconnecting", trying.secondsLeft())
                        : RoomTexts.ping(now.pings(), now.member()));
    }

    ObservableValue<Boolean> isReconnecting() {
        return room.room().map(now -> now.connection() instanceof ConnectionState.Reconnecting);
    }

    /** Returns what to ask before the player leaves, if that would cost them or the others anything. */
    public Optional<Message> questionBeforeLeaving() {
        boolean endsForOthers = room.venue().getValue().flatMap(Venue::hosted).isPresent()
                && room.state().getValue().members().stream()
                        .anyMatch(member -> member.bot().isEmpty() && !room.isSelf(member.id()));
        if (room.isPlaying().getValue()) {
            return Optional.of(Message.of(endsForOthers ? "online.leave.hostInRound" : "online.leave.inRound"));
        }
        return Optional.of(Message.of("online.leave.host")).filter(question -> endsForOthers);
    }

    private void choosePage() {
        if (!room.isInside().getValue()) {
            page.set(Page.ENTRANCE);
        } else if (room.round().getValue().isEmpty()
                || (wantsLobby.get() && !room.isPlaying().getValue())) {
            page.set(Page.LOBBY);
        } else {
            page.set(Page.ROUND);
        }
        room.setSlow(
                !(inView.get() && page.get() == Page.ROUND && room.isMoving().getValue()));
    }

    private Message headline(long seconds) {
        if (page.get() == Page.ENTRANCE) {
            return Message.NONE;
        }
        RoomSettings rules = room.state().getValue().settings();
        return room.round()
                .getValue()
                .filter(round -> page.get() == Page.ROUND)
                .map(round -> RoomTexts.joined(
                        Message.of("online.round.number", round.place().number()),
                        Message.of("online.round.firstTo", round.settings().firstTo()),
                        Message.verbatim(Formats.stat(Stat.TIME, OptionalDouble.of((double) (seconds * Time.SECOND))))))
                .orElseGet(() ->
                        RoomTexts.joined(rules.game().name(), Message.of("online.round.firstTo", rules.firstTo())));
    }

    private static long secondsPlayed(ViewState view) {
        return view.boards().boards().stream()
                        .mapToLong(Snapshot::elapsed)
                        .max()
                        .orElse(0)
                / Time.SECOND;
    }
}
