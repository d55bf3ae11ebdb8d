package org.fangkuai.replay;

import java.util.Optional;
import org.fangkuai.mode.Opponent;

/**
 * Who played one seat of a round in a room, and how the server placed them.
 *
 * @param id the member's number in the room, which stays the same while the line-up changes between rounds
 * @param name empty for a bot, and for a person who gave none
 * @param bot the level of a bot
 * @param place 1 for the winner; it may be shared, and is {@link #NO_PLACE} for all if the round was cut short
 */
public record Entrant(int id, String name, Optional<Opponent> bot, int place) {
    public static final int NO_PLACE = 0;

    public Entrant {
        name = ReplayInfo.storable(name);
    }
}
