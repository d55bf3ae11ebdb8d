package org.fangkuai.input;

import java.util.List;

/** The kinds of input device. A key is named after its constant: a JavaFX key code, or a {@link PadButton}. */
public enum Device {
    KEYBOARD,
    GAMEPAD;

    /**
     * Returns an action's default keys. Every action that has any has one that is not a letter, because an
     * input method can intercept letters, and not on the number pad, which a laptop lacks.
     */
    public List<String> defaultKeys(Action action) {
        return this == KEYBOARD
                ? defaultOnKeyboard(action)
                : defaultOnGamepad(action).stream().map(PadButton::name).toList();
    }

    private static List<String> defaultOnKeyboard(Action action) {
        return switch (action) {
            case LEFT -> List.of("LEFT");
            case RIGHT -> List.of("RIGHT");
            case DOWN -> List.of("DOWN");
            case DROP -> List.of("SPACE");
            case CW -> List.of("UP", "X");
            case CCW -> List.of("Z", "NUMPAD1", "DIGIT1");
            case HALF -> List.of("A", "NUMPAD2", "DIGIT2");
            case HOLD -> List.of("C", "SHIFT", "NUMPAD0");
            case UNDO -> List.of("BACK_SPACE", "U");
            case NEXT_TARGET -> List.of("T", "DIGIT3");
            case AUTO_TARGET -> List.of("Y", "DIGIT4");
            case START -> List.of("F2", "ENTER");
            case PAUSE -> List.of("ESCAPE", "P");
            case RESTART -> List.of("F4", "R");
            case HINT -> List.of("H", "F5");
            case DEMO -> List.of("F7");
            case RECORDS -> List.of("F6");
            case REVIEW -> List.of("F9");
            case PRACTICE -> List.of("F12");
            case MUTE -> List.of("M", "F8");
            case FULL_SCREEN -> List.of("F11");
            case SETTINGS -> List.of("F3");
            case HELP -> List.of("F1");
            default -> List.of();
        };
    }

    private static List<PadButton> defaultOnGamepad(Action action) {
        return switch (action) {
            case LEFT -> List.of(PadButton.DPAD_LEFT, PadButton.STICK_LEFT);
            case RIGHT -> List.of(PadButton.DPAD_RIGHT, PadButton.STICK_RIGHT);
            case DOWN -> List.of(PadButton.DPAD_DOWN, PadButton.STICK_DOWN);
            case DROP -> List.of(PadButton.DPAD_UP);
            case CW -> List.of(PadButton.EAST);
            case CCW -> List.of(PadButton.SOUTH);
            case HALF -> List.of(PadButton.NORTH);
            case HOLD -> List.of(PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER);
            case UNDO -> List.of(PadButton.WEST);
            case NEXT_TARGET -> List.of(PadButton.RIGHT_TRIGGER);
            case AUTO_TARGET -> List.of(PadButton.LEFT_TRIGGER);
            case START -> List.of(PadButton.START);
            case RESTART -> List.of(PadButton.BACK);
            default -> List.of();
        };
    }
}
