package org.fangkuai.ui.online;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.text.Message;

/** The room's chat. The line that is being typed is kept here, so that it survives the start of a round. */
public final class ChatViewModel {
    private final RoomViewModel room;
    private final StringProperty draft = new SimpleStringProperty("");

    public ChatViewModel(RoomViewModel room) {
        this.room = room;
    }

    StringProperty draft() {
        return draft;
    }

    /** The recent lines, oldest first. */
    ObservableValue<List<ServerMessage.Chat>> lines() {
        return room.chat();
    }

    ObservableValue<Optional<Message>> latest() {
        return lines().map(all -> all.stream().reduce((earlier, later) -> later).map(RoomTexts::line));
    }

    boolean isOwn(ServerMessage.Chat line) {
        return room.isSelf(line.member());
    }

    /** Returns whether there was anything to send. While the connection is down, the line stays in its field. */
    boolean send() {
        boolean typed = !draft.get().isBlank();
        if (room.isConnected()) {
            if (typed) {
                room.send(new ClientMessage.Chat(draft.get()));
            }
            draft.set("");
        }
        return typed;
    }
}
