package org.fangkuai.engine;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.Set;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.Timing;

/**
 * The buttons are read once a frame, in the order shift, turn, fall. No frame runs between pieces.
 *
 * @param fresh the buttons pressed since the last frame, which it sees even if they are up again
 * @param charge the auto shift counter
 * @param fallsFrom the end of the first piece's wait
 */
record FramedMotion(Timing.Framed timing, long frameAt, Set<Button> fresh, int charge, Push push, long fallsFrom)
        implements Motion {

    /** A soft drop: the frame that saw the press, and the steps that it has made. */
    record Push(long since, int steps) {
        static final Push NONE = new Push(Time.NEVER, 0);
    }

    static FramedMotion atStart(Timing.Framed timing, long startsAt) {
        return new FramedMotion(
                timing, Time.NEVER, Set.of(), 0, Push.NONE, startsAt + timing.firstStep() * timing.frame());
    }

    @Override
    public long due(Field field) {
        return field.falling() == null ? Time.NEVER : frameAt;
    }

    @Override
    public Motion act(Field field) {
        if (fresh.contains(Button.HOLD) && field.hold()) {
            return this;
        }
        int nextCharge = shift(field);
        if (fresh.contains(Button.CW) || fresh.contains(Button.CCW)) {
            field.turn((fresh.contains(Button.CW) ? Button.CW : Button.CCW).quarterTurns());
        }
        long waitEnds = fresh.contains(Button.DOWN) ? 0 : fallsFrom;
        Push nextPush = field.now() < waitEnds ? Push.NONE : fall(field);
        return new FramedMotion(timing, frameAt + timing.frame(), Set.of(), nextCharge, nextPush, waitEnds);
    }

    @Override
    public Motion pressed(Button button, Field field) {
        Set<Button> more = EnumSet.of(button);
        more.addAll(fresh);
        return new FramedMotion(timing, frameAt, Set.copyOf(more), charge, push, fallsFrom);
    }

    @Override
    public Motion released(Button button, Field field) {
        return this;
    }

    @Override
    public Motion spawned(Field field) {
        return new FramedMotion(timing, field.now() + timing.frame(), Set.of(), charge, Push.NONE, fallsFrom);
    }

    /** Returns the counter's new value. */
    private int shift(Field field) {
        if (sees(Button.DOWN, field) || !seesSideways(field)) {
            return charge;
        }
        boolean pressedNow = fresh.contains(Button.LEFT) || fresh.contains(Button.RIGHT);
        if (!pressedNow && charge + 1 < timing.shiftDelay()) {
            return charge + 1;
        }
        if (!field.shift(sees(Button.RIGHT, field) ? 1 : -1)) {
            return timing.shiftDelay();
        }
        return pressedNow ? 0 : timing.shiftDelay() - timing.shiftRepeat();
    }

    private Push fall(Field field) {
        Push going = pushInThisFrame(field);
        long pushedFor = field.now() - going.since();
        boolean pushed = pushedFor > 0 && pushedFor % (timing.softDropRepeat() * timing.frame()) == 0;
        boolean pulled = field.now() - requireNonNull(field.falling()).steppedAt() >= field.gravity();
        if (!pushed && !pulled) {
            return going;
        }
        if (field.stepDown()) {
            return pushed ? new Push(going.since(), going.steps() + 1) : going;
        }
        field.awardSoftDrop(going.steps());
        field.lock();
        return Push.NONE;
    }

    private Push pushInThisFrame(Field field) {
        if (!sees(Button.DOWN, field) || seesSideways(field)) {
            return Push.NONE;
        }
        return fresh.contains(Button.DOWN) ? new Push(field.now(), 0) : push;
    }

    private boolean seesSideways(Field field) {
        return sees(Button.LEFT, field) || sees(Button.RIGHT, field);
    }

    private boolean sees(Button button, Field field) {
        return fresh.contains(button) || field.pressed().contains(button);
    }
}
