package org.fangkuai.ui.board;

import java.util.EnumMap;
import java.util.Map;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.Event;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.Time;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;

/**
 * What the latest move achieved, which is announced beside the board.
 *
 * @param opacity from 0 to 1, which decreases as the callout fades out
 * @param offset from 1 to 0, while the callout slides into its place
 */
record Callout(Map<Line, Message> lines, double opacity, double offset) {
    static final Callout NONE = new Callout(Map.of(), 0, 0);

    private static final long SHOW_TIME = Time.millis(1700);
    private static final long FADE_TIME = Time.millis(250);
    private static final long SLIDE_TIME = Time.millis(110);

    /** The lines that a callout can have, from the top down. Each has a style of its own. */
    enum Line {
        SPIN,
        CLEAR,
        QUAD,
        BACK_TO_BACK,
        COMBO,
        ATTACK,
        LEVEL
    }

    static Callout of(ViewState view, boolean reducedMotion) {
        if (view.status() != Status.PLAYING && view.status() != Status.REPLAYING) {
            return NONE;
        }
        Map<Line, Message> lines = new EnumMap<>(Line.class);
        long since = 0;
        for (ViewState.TimedEvent timed : view.recentSinceUndo()) {
            Map<Line, Message> more = linesFor(timed.event(), view);
            if (!more.isEmpty()) {
                // A new level is shown with the clear that caused it. Anything else replaces the older callout.
                if (timed.time() != since || !more.containsKey(Line.LEVEL)) {
                    lines.clear();
                }
                lines.putAll(more);
                since = timed.time();
            }
        }
        long age = view.time() - since;
        if (lines.isEmpty() || age >= SHOW_TIME) {
            return NONE;
        }
        double unslid = reducedMotion ? 0 : Math.max(0, 1 - (double) age / SLIDE_TIME);
        return new Callout(lines, Math.min(1, (double) (SHOW_TIME - age) / FADE_TIME), unslid * unslid);
    }

    static Map<Line, Message> name(Piece piece, LineClear clear, int backToBacks, int sent) {
        Map<Line, Message> lines = new EnumMap<>(Line.class);
        if (clear.spin() != Spin.NONE) {
            lines.put(
                    Line.SPIN,
                    piece != Piece.T
                            ? Message.of("clear.pieceSpin", piece.name())
                            : Message.of(clear.spin() == Spin.MINI ? "clear.mini" : "clear.spin"));
        }
        if (clear.lines() > 0) {
            lines.put(
                    clear.lines() < 4 ? Line.CLEAR : Line.QUAD, Message.of("clear.rows" + Math.min(clear.lines(), 4)));
        }
        if (clear.backToBack()) {
            lines.put(Line.BACK_TO_BACK, Message.of("clear.backToBack", backToBacks));
        }
        if (clear.combo() > 0) {
            lines.put(Line.COMBO, Message.of("clear.combo", clear.combo()));
        }
        if (sent > 0) {
            lines.put(Line.ATTACK, Message.of("clear.sent", sent));
        }
        return lines;
    }

    private static Map<Line, Message> linesFor(Event event, ViewState view) {
        ModeSpec spec = view.spec();
        if (event instanceof Event.Locked lock && isNamed(lock.clear(), spec)) {
            boolean attacks =
                    spec.seats().hasOpponents() || spec.hud().details().contains(Stat.APM);
            return name(
                    lock.piece().piece(),
                    lock.clear(),
                    view.statistics().clears().backToBacks(),
                    attacks ? lock.sent() : 0);
        }
        return event instanceof Event.LevelReached reached
                ? Map.of(Line.LEVEL, Message.of("clear.level", reached.level()))
                : Map.of();
    }

    private static boolean isNamed(LineClear clear, ModeSpec spec) {
        return clear.isDifficult()
                || clear.spin() != Spin.NONE
                || (clear.lines() > 0 && spec.hud().shows(HudSpec.Extra.CLEAR_NAMES));
    }
}
