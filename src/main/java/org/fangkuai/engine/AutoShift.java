package org.fangkuai.engine;

import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;

/**
 * The repeat of a held Left or Right.
 *
 * @param columns the direction of the key that is in charge; 0 if none is down
 * @param repeatAt when it next shifts
 */
record AutoShift(int columns, long repeatAt) {
    static final AutoShift IDLE = new AutoShift(0, Time.NEVER);

    /** The later key always takes charge. */
    static AutoShift pressed(Button button, PieceController controller) {
        controller.shift(button.columns());
        return after(controller.handling().das(), button.columns(), controller);
    }

    AutoShift released(Button button, PieceController controller) {
        if (button.columns() != columns) {
            return this;
        }
        if (!controller.pressed().contains(button == Button.LEFT ? Button.RIGHT : Button.LEFT)) {
            return IDLE;
        }
        return controller.handling().opposite() == Handling.Opposite.AT_ONCE
                ? new AutoShift(-columns, controller.now())
                : after(controller.handling().das(), -columns, controller);
    }

    /** Without a time between repeats, a charged shift waits for room instead of trying in vain. */
    long due(PieceController controller) {
        return controller.handling().arr() > 0 || controller.canShift(columns) ? repeatAt : Time.NEVER;
    }

    AutoShift repeat(PieceController controller) {
        controller.shift(columns);
        return after(controller.handling().arr(), columns, controller);
    }

    /** After a turn or a spawn. */
    AutoShift cut(PieceController controller) {
        return new AutoShift(
                columns,
                Math.max(
                        repeatAt,
                        controller.now() + Time.millis(controller.handling().dasCut())));
    }

    private static AutoShift after(int millis, int columns, PieceController controller) {
        return new AutoShift(columns, controller.now() + Time.millis(millis));
    }
}
