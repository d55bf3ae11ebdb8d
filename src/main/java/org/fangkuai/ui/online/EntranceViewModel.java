package org.fangkuai.ui.online;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.net.Invitation;
import org.fangkuai.net.ServerAddress;
import org.fangkuai.replay.Replay;
import org.fangkuai.settings.OnlineSettings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.SettingsViewModel;

/** Takes the player into a room, and says why if that fails or the room is lost. */
public final class EntranceViewModel {
    private final RoomViewModel room;
    private final RoomNetwork network;
    private final SettingsViewModel settings;
    private final BackgroundTasks tasks;
    private final StringProperty invitation = new SimpleStringProperty("");
    private final StringProperty server;
    private final ObjectProperty<Optional<Message>> progress = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Message>> problem = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty lostInRound = new SimpleBooleanProperty();

    /** Counts the tries, so that a server that comes up after its try was cancelled is closed again. */
    private int attempts;

    public EntranceViewModel(
            RoomViewModel room, RoomNetwork network, SettingsViewModel settings, BackgroundTasks tasks) {
        this.room = room;
        this.network = network;
        this.settings = settings;
        this.tasks = tasks;
        server = new SimpleStringProperty(settings.get(OnlineSettings.SERVER));
        room.isInside().subscribe(inside -> progress.set(Optional.empty()));
        room.loss().subscribe((before, loss) -> loss.ifPresent(this::lost));
    }

    StringProperty invitation() {
        return invitation;
    }

    StringProperty server() {
        return server;
    }

    /** What the player is waiting for, if anything. */
    ObservableValue<Optional<Message>> progress() {
        return progress;
    }

    ObservableValue<Optional<Message>> problem() {
        return problem;
    }

    /** The round that was cut short when the room was lost. */
    ObservableValue<Optional<Replay>> kept() {
        return room.replay().flatMap(replay -> lostInRound.map(lost -> replay.filter(any -> lost)));
    }

    void report(Optional<Message> error) {
        problem.set(error.map(reason -> Message.of("online.problem.failed", reason)));
        lostInRound.set(false);
    }

    /** Fills in a pasted invitation. Nothing connects until the player presses Join or Watch. */
    void offer(String text) {
        cancel();
        invitation.set(text.strip());
        attempt(() -> invitation.set(Invitation.parse(text).toString()));
    }

    void host() {
        int attempt = begin(Message.of("online.host.starting"));
        tasks.run(
                network::host,
                game -> {
                    if (attempt == attempts) {
                        room.enter(Venue.here(game), /* opens= */ true, /* watches= */ false);
                    } else {
                        tasks.executor().execute(game::close);
                    }
                },
                reason -> {
                    if (attempt == attempts) {
                        fail(Message.of("online.problem.failed", reason));
                    }
                });
    }

    void join(boolean watches) {
        if (invitation.get().isBlank()) {
            fail(Message.of("online.problem.noInvitation"));
        } else {
            attempt(() -> enter(Invitation.parse(invitation.get()), /* opens= */ false, watches));
        }
    }

    void join(Invitation found) {
        invitation.set(found.toString());
        join(/* watches= */ false);
    }

    /** An invitation in the server's field is meant to be joined. */
    void openOnServer() {
        attempt(() -> {
            if (Invitation.namesRoom(server.get())) {
                join(Invitation.parse(server.get()));
                server.set(settings.get(OnlineSettings.SERVER));
            } else {
                ServerAddress address = ServerAddress.parse(server.get());
                settings.set(OnlineSettings.SERVER, address.toString());
                enter(Invitation.random(address), /* opens= */ true, /* watches= */ false);
            }
        });
    }

    void cancel() {
        attempts++;
        room.leave();
        progress.set(Optional.empty());
    }

    private void enter(Invitation where, boolean opens, boolean watches) {
        begin(Message.of("online.join.connecting", where.server().authority()));
        room.enter(Venue.elsewhere(where, network), opens, watches);
    }

    private int begin(Message waitingFor) {
        report(Optional.empty());
        progress.set(Optional.of(waitingFor));
        return ++attempts;
    }

    private void attempt(Runnable reading) {
        try {
            report(Optional.empty());
            reading.run();
        } catch (BadInputException refused) {
            report(Optional.of(refused.reason()));
        }
    }

    private void lost(RoomViewModel.Loss loss) {
        fail(loss.message());
        lostInRound.set(loss.inRound());
    }

    private void fail(Message why) {
        progress.set(Optional.empty());
        problem.set(Optional.of(why));
        lostInRound.set(false);
    }
}
