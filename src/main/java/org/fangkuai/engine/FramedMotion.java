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
    public long due(PieceController controller) {
        return controller.falling() == null ? Time.NEVER : frameAt;
    }

    @Override
    public Motion act(PieceController controller) {
        if (fresh.contains(Button.HOLD) && controller.hold()) {
            return this;
        }
        int nextCharge = shift(controller);
        if (fresh.contains(Button.CW) || fresh.contains(Button.CCW)) {
            controller.rotate((fresh.contains(Button.CW) ? Button.CW : Button.CCW).quarterTurns());
        }
        long waitEnds = fresh.contains(Button.DOWN) ? 0 : fallsFrom;
        Push nextPush = controller.now() < waitEnds ? Push.NONE : fall(controller);
        return new FramedMotion(timing, frameAt + timing.frame(), Set.of(), nextCharge, nextPush, waitEnds);
    }

    @Override
    public Motion pressed(Button button, PieceController controller) {
        Set<Button> more = EnumSet.of(button);
        more.addAll(fresh);
        return new FramedMotion(timing, frameAt, Set.copyOf(more), charge, push, fallsFrom);
    }

    @Override
    public Motion released(Button button, PieceController controller) {
        return this;
    }

    @Override
    public Motion spawned(PieceController controller) {
        return new FramedMotion(timing, controller.now() + timing.frame(), Set.of(), charge, Push.NONE, fallsFrom);
    }

    /** Returns the counter's new value. */
    private int shift(PieceController controller) {
        if (sees(Button.DOWN, controller) || !seesSideways(controller)) {
            return charge;
        }
        boolean pressedNow = fresh.contains(Button.LEFT) || fresh.contains(Button.RIGHT);
        if (!pressedNow && charge + 1 < timing.shiftDelay()) {
            return charge + 1;
        }
        if (!controller.shift(sees(Button.RIGHT, controller) ? 1 : -1)) {
            return timing.shiftDelay();
        }
        return pressedNow ? 0 : timing.shiftDelay() - timing.shiftRepeat();
    }

    private Push fall(PieceController controller) {
        Push going = pushInThisFrame(controller);
        long pushedFor = controller.now() - going.since();
        boolean pushed = pushedFor > 0 && pushedFor % (timing.softDropRepeat() * timing.frame()) == 0;
        boolean pulled = controller.now() - requireNonNull(controller.falling()).steppedAt() >= controller.gravity();
        if (!pushed && !pulled) {
            return going;
        }
        if (controller.stepDown()) {
            return pushed ? new Push(going.since(), going.steps() + 1) : going;
        }
        controller.awardSoftDrop(going.steps());
        controller.lock();
        return Push.NONE;
    }

    private Push pushInThisFrame(PieceController controller) {
        if (!sees(Button.DOWN, controller) || seesSideways(controller)) {
            return Push.NONE;
        }
        return fresh.contains(Button.DOWN) ? new Push(controller.now(), 0) : push;
    }

    private boolean seesSideways(PieceController controller) {
        return sees(Button.LEFT, controller) || sees(Button.RIGHT, controller);
    }

    private boolean sees(Button button, PieceController controller) {
        return fresh.contains(button) || controller.pressed().contains(button);
    }
}
