package org.fangkuai.ui.online;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.net.Invitation;
import org.fangkuai.net.NearbyGame;
import org.fangkuai.net.RoomSummary;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;

/** The search for games on the local network, which runs only when the player asks for it. */
public final class NearbyViewModel {
    private final RoomNetwork network;
    private final LatestTask<List<NearbyGame>> search;
    private final ObjectProperty<List<Listed>> games = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Message> note = new SimpleObjectProperty<>(Message.of("online.nearby.text"));

    record Listed(Message title, Message note, Invitation invitation) {}

    public NearbyViewModel(RoomNetwork network, BackgroundTasks tasks) {
        this.network = network;
        search = tasks.latest();
    }

    ObservableValue<Boolean> searching() {
        return search.running();
    }

    ObservableValue<List<Listed>> games() {
        return games;
    }

    /** Says what the search does, how it is going, or why it may have found nothing. */
    ObservableValue<Message> note() {
        return note;
    }

    /** Starts a search, or cancels the one that is running. */
    void toggle() {
        boolean wasSearching = searching().getValue();
        forget();
        if (!wasSearching) {
            note.set(Message.of("online.nearby.searching"));
            search.run(
                    network::findNearby, this::show, reason -> note.set(Message.of("online.problem.failed", reason)));
        }
    }

    /** Drops the list, which goes out of date while the player is in a room. */
    void forget() {
        search.cancel();
        games.set(List.of());
        note.set(Message.of("online.nearby.text"));
    }

    private void show(List<NearbyGame> found) {
        games.set(found.stream().map(NearbyViewModel::listed).toList());
        note.set(found.isEmpty() ? Message.of("online.nearby.none") : Message.of("online.nearby.found", found.size()));
    }

    private static Listed listed(NearbyGame game) {
        RoomSummary room = game.room();
        Message address = Message.verbatim(game.invitation().server().host());
        return new Listed(
                room.host().isEmpty() ? address : Message.verbatim(room.host()),
                RoomTexts.joined(
                        room.game().name(), Message.of("online.nearby.seats", room.players(), room.seats()), address),
                game.invitation());
    }
}
