package org.fangkuai.ui.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
import org.fangkuai.engine.Event;
import org.fangkuai.play.Frame;
import org.fangkuai.rules.Time;

/** A short animation, at one point of its course. {@code progress} runs from 0 to 1. */
public sealed interface Effect {
    long TRAIL_TIME = Time.millis(160);
    long FLASH_TIME = Time.millis(180);
    long SWEEP_TIME = Time.millis(220);

    /** The path of a hard drop. */
    record Trail(Placement from, Placement to, double progress) implements Effect {}

    /** A piece that has just locked. */
    record Flash(Placement piece, double progress) implements Effect {}

    /** Full rows that dissolve during a clear delay. Meanwhile the well is shown as it was at the lock. */
    record Dissolve(Well filled, double progress) implements Effect {}

    /** Where full rows were, under rules that do not wait for them. */
    record Sweep(Well filled, double progress) implements Effect {}

    static List<Effect> allIn(Frame frame) {
        List<Effect> effects = new ArrayList<>();
        for (Frame.Moment moment : frame.recent()) {
            long age = frame.time() - moment.time();
            if (moment.event() instanceof Event.HardDropped drop && age < TRAIL_TIME) {
                effects.add(new Trail(drop.from(), drop.to(), (double) age / TRAIL_TIME));
            } else if (moment.event() instanceof Event.Locked lock) {
                ofLock(lock, frame.time() - lock.time()).ifPresent(effects::add);
            }
        }
        return effects;
    }

    private static Optional<Effect> ofLock(Event.Locked lock, long age) {
        long delay = lock.nextPieceAt() - lock.time();
        long lasts = lock.clear().rows() == 0 ? FLASH_TIME : delay > 0 ? delay : SWEEP_TIME;
        if (age >= lasts) {
            return Optional.empty();
        }
        double progress = (double) age / lasts;
        if (lock.clear().rows() == 0) {
            return Optional.of(new Flash(lock.piece(), progress));
        }
        return Optional.of(delay > 0 ? new Dissolve(lock.filled(), progress) : new Sweep(lock.filled(), progress));
    }
}
