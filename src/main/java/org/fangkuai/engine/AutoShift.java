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
    static AutoShift pressed(Button button, Field field) {
        field.shift(button.columns());
        return after(field.handling().das(), button.columns(), field);
    }

    AutoShift released(Button button, Field field) {
        if (button.columns() != columns) {
            return this;
        }
        if (!field.pressed().contains(button == Button.LEFT ? Button.RIGHT : Button.LEFT)) {
            return IDLE;
        }
        return field.handling().opposite() == Handling.Opposite.AT_ONCE
                ? new AutoShift(-columns, field.now())
                : after(field.handling().das(), -columns, field);
    }

    /** Without a time between repeats, a charged shift waits for room instead of trying in vain. */
    long due(Field field) {
        return field.handling().arr() > 0 || field.canShift(columns) ? repeatAt : Time.NEVER;
    }

    AutoShift repeat(Field field) {
        field.shift(columns);
        return after(field.handling().arr(), columns, field);
    }

    /** After a turn or a spawn. */
    AutoShift cut(Field field) {
        return new AutoShift(
                columns,
                Math.max(repeatAt, field.now() + Time.millis(field.handling().dasCut())));
    }

    private static AutoShift after(int millis, int columns, Field field) {
        return new AutoShift(columns, field.now() + Time.millis(millis));
    }
}
