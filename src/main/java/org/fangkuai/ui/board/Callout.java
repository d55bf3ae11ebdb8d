package org.fangkuai.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.Event;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.position.Move;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.Time;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Message;

/**
 * A short text over the board that does not stop the game: the name of a line clear, a new level, a countdown, or "Get
 * ready".
 *
 * @param opacity from 0 to 1, which decreases as the name of a line clear or a new level fades out
 */
record Callout(List<Message> lines, boolean large, double opacity) {
    static final Callout NONE = new Callout(List.of(), false, 0);

    private static final long SHOW_TIME = Time.millis(1400);
    private static final long FADE_TIME = Time.millis(400);

    static Callout of(ViewState view) {
        long countdown = view.game().startsAt() - view.game().time();
        if (view.status() == Status.RESUMING) {
            return new Callout(List.of(Message.of("state.resuming")), false, 1);
        }
        if (view.status() != Status.PLAYING && view.status() != Status.REPLAYING) {
            return NONE;
        }
        if (countdown > 0) {
            return new Callout(List.of(Message.verbatim((countdown + Time.SECOND - 1) / Time.SECOND)), true, 1);
        }
        if (view.playInfo().hint().filter(Move::hold).isPresent()
                && !view.game().pieceQueue().holdUsed()) {
            return new Callout(List.of(Message.of("state.holdFirst")), false, 1);
        }
        return ofLatestClear(view);
    }

    private static Callout ofLatestClear(ViewState view) {
        Callout latest = NONE;
        for (ViewState.TimedEvent timed : view.recent()) {
            long remaining = timed.time() + SHOW_TIME - view.time();
            double opacity = Math.min(1, (double) remaining / FADE_TIME);
            if (remaining > 0 && timed.event() instanceof Event.Locked lock && isNamed(lock.clear(), view.spec())) {
                latest = new Callout(
                        name(
                                lock.piece().piece(),
                                lock.clear(),
                                view.statistics().clears().backToBacks()),
                        false,
                        opacity);
            } else if (remaining > 0 && timed.event() instanceof Event.LevelReached reached) {
                latest = latest.with(Message.of("clear.level", reached.level()), opacity);
            }
        }
        return latest;
    }

    static List<Message> name(Piece piece, LineClear clear, int backToBacks) {
        Message clearName = Message.of("clear.rows" + Math.min(clear.lines(), 4));
        Message spin = piece != Piece.T
                ? Message.of("clear.pieceSpin", piece.name())
                : Message.of(clear.spin() == Spin.MINI ? "clear.mini" : "clear.spin");
        List<Message> lines = new ArrayList<>();
        lines.add(
                clear.spin() == Spin.NONE
                        ? clearName
                        : clear.lines() == 0 ? spin : Message.of("clear.spinRows", spin, clearName));
        if (clear.perfect()) {
            lines.add(Message.of("clear.perfect"));
        }
        if (clear.backToBack()) {
            lines.add(Message.of("clear.backToBack", backToBacks));
        }
        if (clear.combo() > 0) {
            lines.add(Message.of("clear.combo", clear.combo()));
        }
        return lines;
    }

    /**
     * Adds the line for a new level. It is shown with the name of the clear that caused it, and replaces any older
     * callout.
     */
    private Callout with(Message line, double lineOpacity) {
        Stream<Message> kept = lineOpacity == opacity
                ? lines.stream().filter(other -> !other.key().equals(line.key()))
                : Stream.empty();
        return new Callout(Stream.concat(kept, Stream.of(line)).toList(), false, lineOpacity);
    }

    private static boolean isNamed(LineClear clear, ModeSpec spec) {
        return clear.isDifficult()
                || clear.spin() != Spin.NONE
                || (clear.lines() > 0 && spec.hud().shows(HudSpec.Extra.CLEAR_NAMES));
    }
}
