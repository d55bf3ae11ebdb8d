package org.fangkuai.engine;

import java.util.List;
import java.util.Set;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.Locking;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.Timing;

/**
 * Presses act at once, and timers run in microseconds. At one instant the order is auto shift, fall, lock.
 *
 * @param guardEnds the moment before which a hard drop is ignored
 */
record ContinuousMotion(Timing.Continuous timing, AutoShift shift, boolean softDropping, long guardEnds)
        implements Motion {
    private static final List<Button> TURNS = List.of(Button.CW, Button.CCW, Button.HALF);

    static ContinuousMotion atStart(Timing.Continuous timing) {
        return new ContinuousMotion(timing, AutoShift.IDLE, false, 0);
    }

    @Override
    public long due(Field field) {
        return Math.min(shift.due(field), Math.min(fallDue(field), lockDue(field)));
    }

    @Override
    public Motion act(Field field) {
        if (shift.due(field) <= field.now()) {
            return with(shift.repeat(field));
        }
        if (fallDue(field) <= field.now() && fall(field)) {
            return this;
        }
        field.lock();
        return new ContinuousMotion(
                timing,
                shift,
                softDropping,
                field.now() + Time.millis(field.handling().dropGuard()));
    }

    @Override
    public Motion pressed(Button button, Field field) {
        return switch (button) {
            case LEFT, RIGHT -> with(AutoShift.pressed(button, field));
            case CW, CCW, HALF -> field.turn(button.quarterTurns()) ? with(shift.cut(field)) : this;
            case DOWN -> pressDown(field);
            case DROP -> {
                if (field.now() >= guardEnds) {
                    field.hardDrop();
                }
                yield this;
            }
            case HOLD -> {
                field.hold();
                yield this;
            }
        };
    }

    @Override
    public Motion released(Button button, Field field) {
        if (button == Button.DOWN) {
            return withSoftDrop(false);
        }
        return button.columns() == 0 ? this : with(shift.released(button, field));
    }

    @Override
    public Motion spawned(Field field) {
        Set<Button> pressed = field.pressed();
        if (field.handling().initialActions() && !(pressed.contains(Button.HOLD) && field.hold())) {
            TURNS.stream().filter(pressed::contains).findFirst().ifPresent(turn -> field.turn(turn.quarterTurns()));
        }
        return with(shift.cut(field))
                .withSoftDrop(pressed.contains(Button.DOWN) && timing.softDrop().carriesOver(field.handling()));
    }

    private Motion pressDown(Field field) {
        if (field.stepDown()) {
            field.awardSoftDrop(1);
        } else if (field.falling() != null && failedStepLocks()) {
            field.lock();
        }
        return withSoftDrop(true);
    }

    /** Tells whether the piece got lower. */
    private boolean fall(Field field) {
        int rows = interval(field) == Gravity.INSTANT ? field.fallAllTheWay() : field.stepDown() ? 1 : 0;
        if (softDropping && field.gravity() != Gravity.INSTANT) {
            field.awardSoftDrop(rows);
        }
        return rows > 0;
    }

    private long fallDue(Field field) {
        Falling piece = field.falling();
        if (piece == null) {
            return Time.NEVER;
        }
        if (failedStepLocks()) {
            return piece.steppedAt() + interval(field);
        }
        return piece.resting() ? Time.NEVER : Math.max(piece.steppedAt(), piece.leftGroundAt()) + interval(field);
    }

    private long lockDue(Field field) {
        Falling piece = field.falling();
        if (piece != null && piece.resting() && timing.locking() instanceof Locking.AfterDelay wait) {
            return piece.depth().resets() >= wait.resets() ? field.now() : piece.movedAt() + wait.delay();
        }
        return Time.NEVER;
    }

    private long interval(Field field) {
        return softDropping ? timing.softDrop().interval(field.gravity(), field.handling()) : field.gravity();
    }

    private boolean failedStepLocks() {
        return timing.locking() instanceof Locking.OnFailedStep;
    }

    private ContinuousMotion with(AutoShift other) {
        return new ContinuousMotion(timing, other, softDropping, guardEnds);
    }

    private ContinuousMotion withSoftDrop(boolean on) {
        return new ContinuousMotion(timing, shift, on, guardEnds);
    }
}
