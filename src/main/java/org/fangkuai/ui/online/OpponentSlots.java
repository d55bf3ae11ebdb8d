package org.fangkuai.ui.online;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.session.ViewState;

/**
 * The slots for the boards beside the large one.
 *
 * @param rival the slot for a lone opponent, whose board is as large as the player's
 */
record OpponentSlots(BoardSlot rival, List<BoardSlot> small) {
    static OpponentSlots showing(ViewState first) {
        return new OpponentSlots(
                new BoardSlot(first),
                Stream.generate(() -> new BoardSlot(first))
                        .limit(Limits.MAX_PLAYERS - 1)
                        .toList());
    }

    /** Returns a slot for each of so many opponents, and empties the others. */
    List<BoardSlot> use(int opponents) {
        List<BoardSlot> used = opponents == 1 ? List.of(rival) : small.subList(0, opponents);
        Stream.concat(Stream.of(rival), small.stream())
                .filter(slot -> !used.contains(slot))
                .forEach(BoardSlot::clear);
        return used;
    }
}
