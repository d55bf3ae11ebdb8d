package org.fangkuai.ui.paint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.settings.Look;

/**
 * Finds the effects that are running in a {@link ViewState}. They depend only on its time and events, so no effect can
 * delay input.
 */
final class Effects {
    /** A lock this soon after another does not flash, so that there are never more than three flashes per second. */
    private static final long MIN_FLASH_GAP = Time.millis(340);

    private static final long TRAIL = Time.millis(160);
    private static final long JOLT = Time.millis(140);
    private static final long FLASH = Time.millis(180);
    private static final long SWEEP = Time.millis(220);
    private static final long RISE = Time.millis(330);
    private static final long PETRIFY = Time.millis(900);
    private static final long CONFETTI = Time.millis(2400);
    private static final long FOUNTAIN = Time.millis(1000);
    private static final long SHIMMER = Time.millis(1300);
    private static final long VISIBLE_AFTER_LOCK = Time.millis(600);
    private static final long FADE_OUT = Time.millis(500);
    private static final int DANGER_ROWS = 5;

    private final ViewState view;
    private final List<ViewState.TimedEvent> recent;
    private final Look look;
    private final List<Effect> found = new ArrayList<>();

    private Effects(ViewState view, Look look) {
        this.view = view;
        this.look = look;
        recent = view.recent();
    }

    static List<Effect> allIn(ViewState view, Look look) {
        Effects effects = new Effects(view, look);
        view.recentSinceUndo().forEach(effects::findForEvent);
        if (view.game().isOver()) {
            effects.findAtTheEnd();
        } else {
            effects.findInPlay();
        }
        return List.copyOf(effects.found);
    }

    private void findForEvent(ViewState.TimedEvent timed) {
        if (timed.event() instanceof Event.Locked lock && lock.clear().perfect() && !look.reducedMotion()) {
            during(timed.time(), FOUNTAIN, Effect.Fountain::new);
        }
        if (timed.event() instanceof Event.Locked lock
                && lock.clear().lines() > 0
                && lock.nextPieceAt() > lock.time()) {
            during(
                    lock.time(),
                    lock.nextPieceAt() - lock.time(),
                    progress -> new Effect.Dissolve(lock.filled(), look.reducedMotion() ? 0 : progress));
        } else if (!look.reducedMotion() && view.time() - timed.time() < MIN_FLASH_GAP && hasNoLockJustBefore(timed)) {
            findFlashes(timed.event(), timed.time());
        }
    }

    private void findFlashes(Event event, long time) {
        if (event instanceof Event.HardDropped drop) {
            during(time, TRAIL, progress -> new Effect.Trail(drop.from(), drop.to(), progress));
            // A jolt moves the whole stack, so only the player's own board has one.
            if (view.seat() == Playable.FIRST_SEAT) {
                during(time, JOLT, Effect.Jolt::new);
            }
        } else if (event instanceof Event.Locked lock && lock.clear().lines() == 0) {
            during(time, FLASH, progress -> new Effect.Flash(lock.piece(), progress));
        } else if (event instanceof Event.Locked lock) {
            during(time, SWEEP, progress -> new Effect.Sweep(lock.filled(), progress));
        } else if (event instanceof Event.LevelReached) {
            during(time, RISE, Effect.Rise::new);
        }
    }

    private void findInPlay() {
        Snapshot game = view.game();
        int freeRows = game.rules().bounds().visibleRows() - game.board().height();
        if (freeRows < DANGER_ROWS && !game.goal().clearsBoardOnTopOut()) {
            found.add(new Effect.Danger(1 - (double) Math.max(0, freeRows) / DANGER_ROWS));
        }
        if (view.status().isInProgress() && view.spec().hud().shows(HudSpec.Extra.FADING_STACK)) {
            found.add(fadedStack());
        }
        if (look.shimmers()) {
            found.add(new Effect.Shimmer((double) (view.time() % SHIMMER) / SHIMMER));
        }
    }

    private Effect fadedStack() {
        Map<Integer, Double> opacities = new HashMap<>();
        for (ViewState.TimedEvent timed : recent) {
            long remaining = timed.time() + VISIBLE_AFTER_LOCK + FADE_OUT - view.time();
            if (remaining > 0 && timed.event() instanceof Event.Locked lock) {
                lock.piece().cells().stream()
                        .flatMap(cell -> lock.filled().blockAt(cell).stream())
                        .forEach(block -> opacities.put(block.serial(), Math.min(1, (double) remaining / FADE_OUT)));
            }
        }
        return new Effect.FadedStack(Map.copyOf(opacities));
    }

    private void findAtTheEnd() {
        long end = view.game().time();
        if (view.game().outcome() == Outcome.LOST) {
            found.add(new Effect.Petrify(
                    look.reducedMotion() ? 1 : Math.min(1, (double) (view.time() - end) / PETRIFY)));
        }
        if (view.result() != null && view.result().beatsEarlierBest() && !look.reducedMotion()) {
            during(end, CONFETTI, Effect.Confetti::new);
        }
    }

    private boolean hasNoLockJustBefore(ViewState.TimedEvent timed) {
        return recent.stream()
                .noneMatch(other -> other.event() instanceof Event.Locked
                        && other.time() < timed.time()
                        && timed.time() - other.time() < MIN_FLASH_GAP);
    }

    private void during(long start, long length, DoubleFunction<Effect> effect) {
        if (view.time() - start < length) {
            found.add(effect.apply((double) (view.time() - start) / length));
        }
    }
}
