package org.fangkuai.ui.online;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.net.Invitation;
import org.fangkuai.net.RoomId;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.Notices;

/** The room's invitation, and whether a game that is hosted here is listed on the local network. */
public final class InvitationViewModel {
    private final RoomViewModel room;
    private final BackgroundTasks tasks;
    private final Notices notices;
    private final Consumer<String> clipboard;
    private final ObjectProperty<Optional<Invitation>> chosen = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty listed = new SimpleBooleanProperty();
    private boolean changingListing;

    public InvitationViewModel(RoomViewModel room, BackgroundTasks tasks, Notices notices, Consumer<String> clipboard) {
        this.room = room;
        this.tasks = tasks;
        this.notices = notices;
        this.clipboard = clipboard;
        room.venue().subscribe(venue -> {
            chosen.set(venue.map(where -> where.invitations().get(0)));
            listed.set(false);
        });
    }

    /** A computer that is in several networks has an invitation for each. */
    ObservableValue<List<Invitation>> all() {
        return room.venue().map(venue -> venue.map(Venue::invitations).orElse(List.of()));
    }

    ObservableValue<Optional<Invitation>> chosen() {
        return chosen;
    }

    ObservableValue<Boolean> isHostedHere() {
        return room.venue().map(venue -> venue.flatMap(Venue::hosted).isPresent());
    }

    ObservableValue<Boolean> listed() {
        return listed;
    }

    /** Says who can come in. */
    ObservableValue<Message> reach() {
        return chosen.flatMap(invitation -> listed.map(isListed -> {
            if (invitation.filter(InvitationViewModel::staysOnThisComputer).isPresent()) {
                return Message.of("online.reach.thisComputer");
            }
            if (!isHostedHere().getValue()) {
                return Message.of("online.reach.anyone");
            }
            return Message.of(isListed ? "online.reach.listed" : "online.reach.invited");
        }));
    }

    /** Whether a pasted text is an invitation to the room that the player is in. */
    boolean isToThisRoom(String text) {
        try {
            RoomId named = Invitation.parse(text).room();
            return chosen.get().filter(own -> own.room().equals(named)).isPresent();
        } catch (BadInputException notOne) {
            return false;
        }
    }

    void choose(Invitation invitation) {
        chosen.set(Optional.of(invitation));
    }

    void copy() {
        chosen.get().ifPresent(invitation -> {
            clipboard.accept(invitation.toString());
            notices.postBriefly(Message.of("online.invitation.copied"));
        });
    }

    void setListed(boolean wanted) {
        listed.set(wanted);
        if (!changingListing) {
            room.venue().getValue().flatMap(Venue::hosted).ifPresent(game -> list(game, wanted));
        }
    }

    /** One change runs at a time, so that a quick second click cannot be overtaken by the first. */
    private void list(HostedGame game, boolean wanted) {
        changingListing = true;
        tasks.run(
                () -> {
                    game.setListed(wanted);
                    return wanted;
                },
                done -> {
                    changingListing = false;
                    if (listed.get() != done) {
                        setListed(listed.get());
                    }
                },
                reason -> {
                    changingListing = false;
                    listed.set(false);
                    notices.post(Message.of("online.problem.failed", reason));
                });
    }

    private static boolean staysOnThisComputer(Invitation invitation) {
        return invitation.server().host().matches("localhost|127\\.[\\d.]+|\\[[0:]+1]");
    }
}
