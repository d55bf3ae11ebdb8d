package org.fangkuai.engine;

import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;

/**
 * The auto repeat (DAS and ARR) of a held Left or Right.
 *
 * @param columns the direction of the active key, -1 or 1; 0 if neither key is down
 * @param repeatAt when the next shift is due
 */
record AutoShift(int columns, long repeatAt) {
    static final AutoShift IDLE = new AutoShift(0, Time.NEVER);

    /** Shifts once and starts the DAS delay. If both keys are down, the one pressed later wins. */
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

    /**
     * Returns when the next shift is due. With an ARR of 0, a blocked shift waits until there is room instead of
     * retrying.
     */
    long due(PieceController controller) {
        if (repeatAt == Time.NEVER) {
            return repeatAt;
        }
        return controller.handling().arr() > 0 || controller.canShift(columns) ? repeatAt : Time.NEVER;
    }

    AutoShift repeat(PieceController controller) {
        controller.shift(columns);
        return after(controller.handling().arr(), columns, controller);
    }

    /** Pauses auto shift for the DAS cut delay, after a rotation or a spawn. */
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
