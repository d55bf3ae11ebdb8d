package org.fangkuai.ui.online;

import java.util.List;
import java.util.Set;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.replay.Entrant;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Message;

/** Writes the {@link Plate} of each seat at one moment of a recorded round. A place shows once its board is over. */
record RecordedPlates(ViewState view, List<Entrant> entrants) {

    /** A board that has cards beside it needs no figures under it, and its plate keeps one line. */
    Plate of(int seat, boolean hasCards) {
        Entrant entrant = entrants.get(seat);
        Snapshot board = view.boards().board(seat);
        int wins = view.playInfo().matchScore().winsOf(seat);
        Message place = board.isOver() ? entrant.placeLabel() : Message.NONE;
        if (hasCards) {
            return new Plate(
                    RoomTexts.joined(place, entrant.label()),
                    Message.of("card.wins", wins),
                    Message.NONE,
                    Message.NONE,
                    marks(board));
        }
        return new Plate(
                entrant.label(),
                wins == 0 ? Message.NONE : Message.verbatim(wins),
                place.equals(Message.NONE) ? RoomTexts.pace(board) : place,
                RoomTexts.progress(view.spec(), board),
                marks(board));
    }

    /** At the end nothing is dimmed, so that the last boards can be compared. */
    private Set<Plate.Mark> marks(Snapshot board) {
        return board.isOver()
                        && board.outcome() != Outcome.FINISHED
                        && !view.boards().isOver()
                ? Set.of(Plate.Mark.OUT)
                : Set.of();
    }
}
