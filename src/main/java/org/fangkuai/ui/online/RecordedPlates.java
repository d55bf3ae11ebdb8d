package org.fangkuai.ui.online;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Set;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.replay.Entrant;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;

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
                place.equals(Message.NONE) ? pace(board) : place,
                progress(board),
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

    private Message progress(Snapshot board) {
        return switch (Contest.of(view.spec())) {
            case SURVIVAL -> Message.NONE;
            case SCORE -> Message.verbatim(Formats.count(board.counters().score()));
            case SPEED ->
                board.outcome() == Outcome.FINISHED
                        ? Message.verbatim(Formats.stat(Stat.STOPWATCH, OptionalLong.of(board.elapsed())))
                        : Message.of("online.round.linesLeft", board.remaining());
        };
    }

    /** Whole seconds keep the last digit from jittering. */
    private static Message pace(Snapshot board) {
        double seconds = Math.max(1, Math.rint((double) board.elapsed() / Time.SECOND));
        return Message.of(
                "online.round.pace",
                String.format(Locale.ROOT, "%.1f", board.counters().pieces() / seconds));
    }
}
