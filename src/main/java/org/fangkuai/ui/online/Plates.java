package org.fangkuai.ui.online;

import java.util.EnumSet;
import java.util.OptionalInt;
import java.util.Set;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.online.RoomView;
import org.fangkuai.session.online.RoundView;
import org.fangkuai.text.Message;

/** Writes the {@link Plate} of each seat of a round at one moment. */
record Plates(RoomView room, RoundView round, ViewState view) {
    /** A board that has cards beside it needs no figures under it. */
    Plate of(int seat, boolean hasCards) {
        if (hasCards) {
            return withCards(seat);
        }
        Message wins = wins(seat) == 0 ? Message.NONE : Message.verbatim(wins(seat));
        return new Plate(
                RoomTexts.name(player(seat)),
                wins,
                note(seat, RoomTexts.pace(board(seat))),
                RoomTexts.progress(view.spec(), board(seat)),
                marks(seat));
    }

    Snapshot board(int seat) {
        return view.boards().board(round.shownSeats().indexOf(seat));
    }

    /** With one opponent, or without garbage, there is nothing to choose. */
    boolean hasTargets() {
        return round.playing()
                && view.spec().seats().hasGarbage()
                && view.boards().seats() > Limits.MIN_PLAYERS;
    }

    /** The player's own ping is in the toolbar. */
    private Plate withCards(int seat) {
        Message wins = Message.of("card.wins", wins(seat));
        if (!round.ownSeat().equals(OptionalInt.of(seat))) {
            return new Plate(RoomTexts.name(player(seat)), wins, note(seat, Message.NONE), Message.NONE, marks(seat));
        }
        Message note = board(seat).isOver() ? ending(seat, Message.NONE) : Message.NONE;
        return new Plate(Message.of("card.you"), wins, note, Message.NONE, Set.of());
    }

    private Message note(int seat, Message pace) {
        RoundStart.Seat player = player(seat);
        Message bot = player.bot().isPresent() ? Message.of("card.bot") : Message.NONE;
        if (board(seat).isOver()) {
            return ending(seat, bot);
        }
        if (isReconnecting(seat)) {
            return Message.of("online.member.reconnecting");
        }
        return RoomTexts.joined(bot, pace, RoomTexts.ping(room.pings(), player.member()));
    }

    private Set<Plate.Mark> marks(int seat) {
        Snapshot game = board(seat);
        if (game.isOver()) {
            return game.outcome() == Outcome.FINISHED || round.result().isPresent() ? Set.of() : Set.of(Plate.Mark.OUT);
        }
        Set<Plate.Mark> marks = EnumSet.noneOf(Plate.Mark.class);
        if (isReconnecting(seat)) {
            marks.add(Plate.Mark.RECONNECTING);
        }
        round.target().filter(target -> target.seat() == seat && hasTargets()).ifPresent(target -> {
            marks.add(Plate.Mark.TARGET);
            if (target.chosen()) {
                marks.add(Plate.Mark.CHOSEN);
            }
        });
        return marks;
    }

    /** Says how a board has ended, after some words if there are any, and gives its place once that is known. */
    private Message ending(int seat, Message before) {
        String how = board(seat).outcome() == Outcome.FINISHED ? "finished" : "out";
        Message words = Message.of((before.equals(Message.NONE) ? "online.ended.alone." : "online.ended.after.") + how);
        OptionalInt place = round.places().get(seat);
        if (place.isPresent()) {
            Message ordinal = Message.of("entrant.place", place.getAsInt());
            words = round.result().isPresent() ? ordinal : Message.of("online.ended.placed", words, ordinal);
        }
        return RoomTexts.joined(before, words);
    }

    private boolean isReconnecting(int seat) {
        return room.state()
                .flatMap(state -> state.member(player(seat).member()))
                .filter(member -> !member.connected())
                .isPresent();
    }

    private int wins(int seat) {
        return view.playInfo().matchScore().winsOf(round.shownSeats().indexOf(seat));
    }

    private RoundStart.Seat player(int seat) {
        return round.start().seats().get(seat);
    }
}
