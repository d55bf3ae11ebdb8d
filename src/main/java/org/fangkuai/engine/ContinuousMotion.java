package org.fangkuai.engine;

import java.util.List;
import java.util.Set;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.LockRule;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.Timing;

/**
 * Presses act at once, and timers run in microseconds. At one instant the order is auto shift, fall, lock.
 *
 * @param guardEnds the moment before which a hard drop is ignored
 */
record ContinuousMotion(Timing.Continuous timing, AutoShift shift, boolean softDropping, long guardEnds)
        implements Motion {
    private static final List<Button> ROTATIONS = List.of(Button.CW, Button.CCW, Button.HALF);

    static ContinuousMotion atStart(Timing.Continuous timing) {
        return new ContinuousMotion(timing, AutoShift.IDLE, false, 0);
    }

    @Override
    public long due(PieceController controller) {
        return Math.min(shift.due(controller), Math.min(fallDue(controller), lockDue(controller)));
    }

    @Override
    public Motion act(PieceController controller) {
        if (shift.due(controller) <= controller.now()) {
            return with(shift.repeat(controller));
        }
        if (fallDue(controller) <= controller.now() && fall(controller)) {
            return this;
        }
        controller.lock();
        return new ContinuousMotion(
                timing,
                shift,
                softDropping,
                controller.now() + Time.millis(controller.handling().dropGuard()));
    }

    @Override
    public Motion pressed(Button button, PieceController controller) {
        return switch (button) {
            case LEFT, RIGHT -> with(AutoShift.pressed(button, controller));
            case CW, CCW, HALF -> controller.rotate(button.quarterTurns()) ? with(shift.cut(controller)) : this;
            case DOWN -> pressDown(controller);
            case DROP -> {
                if (controller.now() >= guardEnds) {
                    controller.hardDrop();
                }
                yield this;
            }
            case HOLD -> {
                controller.hold();
                yield this;
            }
        };
    }

    @Override
    public Motion released(Button button, PieceController controller) {
        if (button == Button.DOWN) {
            return withSoftDrop(false);
        }
        return button.columns() == 0 ? this : with(shift.released(button, controller));
    }

    @Override
    public Motion spawned(PieceController controller) {
        Set<Button> pressed = controller.pressed();
        if (controller.handling().initialActions() && !(pressed.contains(Button.HOLD) && controller.hold())) {
            ROTATIONS.stream()
                    .filter(pressed::contains)
                    .findFirst()
                    .ifPresent(rotation -> controller.rotate(rotation.quarterTurns()));
        }
        return with(shift.cut(controller))
                .withSoftDrop(pressed.contains(Button.DOWN) && timing.softDrop().carriesOver(controller.handling()));
    }

    private Motion pressDown(PieceController controller) {
        if (controller.stepDown()) {
            controller.awardSoftDrop(1);
        } else if (controller.falling() != null && failedStepLocks()) {
            controller.lock();
        }
        return withSoftDrop(true);
    }

    /** Moves the piece down by gravity or soft drop, and returns whether it moved. */
    private boolean fall(PieceController controller) {
        int rows = interval(controller) == Gravity.INSTANT ? controller.fallAllTheWay() : controller.stepDown() ? 1 : 0;
        if (softDropping && controller.gravity() != Gravity.INSTANT) {
            controller.awardSoftDrop(rows);
        }
        return rows > 0;
    }

    private long fallDue(PieceController controller) {
        ActivePiece piece = controller.falling();
        if (piece == null) {
            return Time.NEVER;
        }
        if (failedStepLocks()) {
            return piece.steppedAt() + interval(controller);
        }
        return piece.resting() ? Time.NEVER : Math.max(piece.steppedAt(), piece.leftGroundAt()) + interval(controller);
    }

    private long lockDue(PieceController controller) {
        ActivePiece piece = controller.falling();
        if (piece != null && piece.resting() && timing.locking() instanceof LockRule.AfterDelay wait) {
            return piece.depth().resets() >= wait.resets() ? controller.now() : piece.movedAt() + wait.delay();
        }
        return Time.NEVER;
    }

    private long interval(PieceController controller) {
        return softDropping
                ? timing.softDrop().interval(controller.gravity(), controller.handling())
                : controller.gravity();
    }

    private boolean failedStepLocks() {
        return timing.locking() instanceof LockRule.OnFailedStep;
    }

    private ContinuousMotion with(AutoShift other) {
        return new ContinuousMotion(timing, other, softDropping, guardEnds);
    }

    private ContinuousMotion withSoftDrop(boolean on) {
        return new ContinuousMotion(timing, shift, on, guardEnds);
    }
}
