package org.fangkuai.replay;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fangkuai.mode.Opponent;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.text.VisibleText;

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
        name = VisibleText.of(name, ReplayInfo.MAX_NAME_LENGTH);
    }

    /** Returns the seat that won a round, if any did. A shared first place is a draw. */
    public static List<Integer> winners(List<Entrant> round) {
        List<Integer> first = IntStream.range(0, round.size())
                .filter(seat -> round.get(seat).place == 1)
                .boxed()
                .toList();
        return first.size() == 1 ? first : List.of();
    }

    /** Returns a member's seat in a round, or empty if they sat it out. */
    public static OptionalInt seatOf(int id, List<Entrant> round) {
        return IntStream.range(0, round.size())
                .filter(seat -> round.get(seat).id == id)
                .findFirst();
    }

    public boolean isPlaced() {
        return place != NO_PLACE;
    }

    /** The name, or else the bot's level or the player's number. */
    public Message label() {
        return name.isEmpty()
                ? bot.map(level -> Message.of("value." + Names.of(level))).orElse(Message.of("entrant.unnamed", id))
                : Message.verbatim(name);
    }

    /** The name for commands and exports, in no language: a bot has that of its level, and a person may have none. */
    public String plainName() {
        return name.isEmpty() ? bot.map(Names::of).orElse("") : name;
    }

    /** Such as "2nd", or nothing in a round that was cut short. */
    public Message placeLabel() {
        return isPlaced() ? Message.of("entrant.place", place) : Message.NONE;
    }
}
