package org.fangkuai.ui.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.settings.Look;

/** Finds the effects that are under way in a frame. They follow from its time and events alone, so none can delay input. */
final class Effects {
    /** A lock that follows another this closely makes no flash, so that there are never more than three a second. */
    private static final long CALM_BEFORE_A_FLASH = Time.millis(340);

    private static final long TRAIL = Time.millis(160);
    private static final long JOLT = Time.millis(140);
    private static final long FLASH = Time.millis(180);
    private static final long SWEEP = Time.millis(220);
    private static final long RISE = Time.millis(330);
    private static final long PETRIFY = Time.millis(900);
    private static final long CONFETTI = Time.millis(2400);
    private static final long SHIMMER = Time.millis(1300);
    private static final int DANGER_ROWS = 5;

    private final ViewState frame;
    private final Look look;
    private final List<Effect> found = new ArrayList<>();

    private Effects(ViewState frame, Look look) {
        this.frame = frame;
        this.look = look;
    }

    static List<Effect> allIn(ViewState frame, Look look) {
        Effects effects = new Effects(frame, look);
        frame.recent().forEach(effects::findAfter);
        if (frame.game().isOver()) {
            effects.findAtTheEnd();
        } else {
            effects.findInPlay();
        }
        return List.copyOf(effects.found);
    }

    private void findAfter(ViewState.Moment moment) {
        if (moment.event() instanceof Event.Locked lock
                && lock.clear().lines() > 0
                && lock.nextPieceAt() > lock.time()) {
            during(
                    lock.time(),
                    lock.nextPieceAt() - lock.time(),
                    progress -> new Effect.Dissolve(lock.filled(), look.reducedMotion() ? 0 : progress));
        } else if (!look.reducedMotion()
                && frame.time() - moment.time() < CALM_BEFORE_A_FLASH
                && followsACalm(moment)) {
            findFlashes(moment.event(), moment.time());
        }
    }

    private void findFlashes(Event event, long time) {
        if (event instanceof Event.HardDropped drop) {
            during(time, TRAIL, progress -> new Effect.Trail(drop.from(), drop.to(), progress));
            during(time, JOLT, Effect.Jolt::new);
        } else if (event instanceof Event.Locked lock && lock.clear().lines() == 0) {
            during(time, FLASH, progress -> new Effect.Flash(lock.piece(), progress));
        } else if (event instanceof Event.Locked lock) {
            during(time, SWEEP, progress -> new Effect.Sweep(lock.filled(), progress));
        } else if (event instanceof Event.LevelReached) {
            during(time, RISE, Effect.Rise::new);
        }
    }

    private void findInPlay() {
        Snapshot game = frame.game();
        int room = game.rules().bounds().visibleRows() - game.board().height();
        if (room < DANGER_ROWS && !game.goal().forgivesLoss()) {
            found.add(new Effect.Danger(1 - (double) Math.max(0, room) / DANGER_ROWS));
        }
        if (look.shimmers()) {
            found.add(new Effect.Shimmer((double) (frame.time() % SHIMMER) / SHIMMER));
        }
    }

    private void findAtTheEnd() {
        long end = frame.game().time();
        if (frame.game().outcome() == Outcome.LOST) {
            found.add(new Effect.Petrify(
                    look.reducedMotion() ? 1 : Math.min(1, (double) (frame.time() - end) / PETRIFY)));
        }
        if (frame.result() != null && frame.result().beatsEarlierBest() && !look.reducedMotion()) {
            during(end, CONFETTI, Effect.Confetti::new);
        }
    }

    private boolean followsACalm(ViewState.Moment moment) {
        return frame.recent().stream()
                .noneMatch(other -> other.event() instanceof Event.Locked
                        && other.time() < moment.time()
                        && moment.time() - other.time() < CALM_BEFORE_A_FLASH);
    }

    private void during(long start, long length, DoubleFunction<Effect> effect) {
        if (frame.time() - start < length) {
            found.add(effect.apply((double) (frame.time() - start) / length));
        }
    }
}
