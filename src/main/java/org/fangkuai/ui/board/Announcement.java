package org.fangkuai.ui.board;

import org.fangkuai.engine.Event;
import org.fangkuai.position.Move;
import org.fangkuai.rules.Time;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Message;

/** A few words in the middle of the board that do not stop the game. */
record Announcement(Message text, Kind kind, double opacity) {
    static final Announcement NONE = new Announcement(Message.NONE, Kind.NOTE, 0);

    private static final long SHOW_TIME = Time.millis(1400);
    private static final long FADE_TIME = Time.millis(300);

    enum Kind {
        NOTE,
        COUNTDOWN,
        /** The board has just been emptied, so large letters hide nothing. */
        PERFECT_CLEAR
    }

    static Announcement of(ViewState view) {
        long countdown = view.game().startsAt() - view.game().time();
        if (view.status() == Status.RESUMING) {
            return new Announcement(Message.of("state.resuming"), Kind.NOTE, 1);
        }
        if (view.status() != Status.PLAYING && view.status() != Status.REPLAYING) {
            return NONE;
        }
        if (countdown > 0) {
            return new Announcement(Message.verbatim((countdown + Time.SECOND - 1) / Time.SECOND), Kind.COUNTDOWN, 1);
        }
        if (view.playInfo().hint().filter(Move::hold).isPresent()
                && !view.game().pieceQueue().holdUsed()) {
            return new Announcement(Message.of("state.holdFirst"), Kind.NOTE, 1);
        }
        long remaining = view.recentSinceUndo().stream()
                .filter(timed -> timed.event() instanceof Event.Locked lock
                        && lock.clear().perfect())
                .mapToLong(timed -> timed.time() + SHOW_TIME - view.time())
                .reduce(0, Math::max);
        return remaining > 0
                ? new Announcement(
                        Message.of("clear.perfect"), Kind.PERFECT_CLEAR, Math.min(1, (double) remaining / FADE_TIME))
                : NONE;
    }
}
