package org.fangkuai.engine;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.Set;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.Timing;

/**
 * Console timing: the buttons are read once per frame, and applied in the order shift, rotate, fall. No frames run
 * between pieces.
 *
 * @param newlyPressed the buttons pressed since the last frame; the next frame sees them even if they are already
 *     released
 * @param charge the auto shift counter
 * @param fallsFrom when the first piece's initial wait ends
 */
record FramedMotion(
        Timing.Framed timing, long frameAt, Set<Button> newlyPressed, int charge, SoftDropRun softDrop, long fallsFrom)
        implements Motion {

    /** A soft drop in progress: the time of the frame that saw the press, and the rows dropped since then. */
    record SoftDropRun(long since, int steps) {
        static final SoftDropRun NONE = new SoftDropRun(Time.NEVER, 0);
    }

    static FramedMotion atStart(Timing.Framed timing, long startsAt) {
        return new FramedMotion(
                timing, Time.NEVER, Set.of(), 0, SoftDropRun.NONE, startsAt + timing.firstStep() * timing.frame());
    }

    @Override
    public long due(PieceController controller) {
        return controller.falling() == null ? Time.NEVER : frameAt;
    }

    @Override
    public Motion act(PieceController controller) {
        if (newlyPressed.contains(Button.HOLD) && controller.hold()) {
            return this;
        }
        int nextCharge = shift(controller);
        if (newlyPressed.contains(Button.CW) || newlyPressed.contains(Button.CCW)) {
            controller.rotate((newlyPressed.contains(Button.CW) ? Button.CW : Button.CCW).quarterTurns());
        }
        long waitEnds = newlyPressed.contains(Button.DOWN) ? 0 : fallsFrom;
        SoftDropRun nextSoftDrop = controller.now() < waitEnds ? SoftDropRun.NONE : fall(controller);
        return new FramedMotion(timing, frameAt + timing.frame(), Set.of(), nextCharge, nextSoftDrop, waitEnds);
    }

    @Override
    public Motion pressed(Button button, PieceController controller) {
        Set<Button> more = EnumSet.of(button);
        more.addAll(newlyPressed);
        return new FramedMotion(timing, frameAt, Set.copyOf(more), charge, softDrop, fallsFrom);
    }

    @Override
    public Motion released(Button button, PieceController controller) {
        return this;
    }

    @Override
    public Motion spawned(PieceController controller) {
        return new FramedMotion(
                timing, controller.now() + timing.frame(), Set.of(), charge, SoftDropRun.NONE, fallsFrom);
    }

    /** Shifts the piece if a shift is due, and returns the new value of the auto shift counter. */
    private int shift(PieceController controller) {
        if (isDown(Button.DOWN, controller) || !isLeftOrRightDown(controller)) {
            return charge;
        }
        boolean pressedNow = newlyPressed.contains(Button.LEFT) || newlyPressed.contains(Button.RIGHT);
        if (!pressedNow && charge + 1 < timing.shiftDelay()) {
            return charge + 1;
        }
        if (!controller.shift(isDown(Button.RIGHT, controller) ? 1 : -1)) {
            return timing.shiftDelay();
        }
        return pressedNow ? 0 : timing.shiftDelay() - timing.shiftRepeat();
    }

    private SoftDropRun fall(PieceController controller) {
        SoftDropRun current = softDropInThisFrame(controller);
        long heldFor = controller.now() - current.since();
        boolean softDropDue = heldFor > 0 && heldFor % (timing.softDropRepeat() * timing.frame()) == 0;
        boolean gravityDue =
                controller.now() - requireNonNull(controller.falling()).steppedAt() >= controller.gravity();
        if (!softDropDue && !gravityDue) {
            return current;
        }
        if (controller.stepDown()) {
            return softDropDue ? new SoftDropRun(current.since(), current.steps() + 1) : current;
        }
        controller.awardSoftDrop(current.steps());
        controller.lock();
        return SoftDropRun.NONE;
    }

    private SoftDropRun softDropInThisFrame(PieceController controller) {
        if (!isDown(Button.DOWN, controller) || isLeftOrRightDown(controller)) {
            return SoftDropRun.NONE;
        }
        return newlyPressed.contains(Button.DOWN) ? new SoftDropRun(controller.now(), 0) : softDrop;
    }

    private boolean isLeftOrRightDown(PieceController controller) {
        return isDown(Button.LEFT, controller) || isDown(Button.RIGHT, controller);
    }

    private boolean isDown(Button button, PieceController controller) {
        return newlyPressed.contains(button) || controller.pressed().contains(button);
    }
}
