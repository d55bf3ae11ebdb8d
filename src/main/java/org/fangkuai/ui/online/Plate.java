package org.fangkuai.ui.online;

import java.util.Set;
import org.fangkuai.text.Message;

/**
 * What is written under a board, and how the board is marked.
 *
 * @param note the pace and the ping, or what has become of the player
 * @param progress the lines left or the score, in a race
 */
record Plate(Message name, Message wins, Message note, Message progress, Set<Plate.Mark> marks) {
    static final Plate NONE = new Plate(Message.NONE, Message.NONE, Message.NONE, Message.NONE, Set.of());

    /** Each is a pseudo-class of the board. */
    enum Mark {
        OUT,
        RECONNECTING,
        TARGET,
        /** The player chose this target, and the server did not. */
        CHOSEN
    }

    Plate {
        marks = Set.copyOf(marks);
    }
}
