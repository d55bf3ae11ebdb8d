package org.fangkuai.rules;

/**
 * The buttons that control a piece. {@code DOWN} is soft drop, {@code DROP} is hard drop and {@code HALF} is a 180°
 * rotation.
 */
public enum Button {
    LEFT,
    RIGHT,
    DOWN,
    DROP,
    CW,
    CCW,
    HALF,
    HOLD;

    /** Returns how many columns this button shifts a piece: -1 for left, 1 for right, and 0 for any other button. */
    public int columns() {
        return switch (this) {
            case LEFT -> -1;
            case RIGHT -> 1;
            default -> 0;
        };
    }

    /** Returns how many quarter turns clockwise this button rotates a piece, or 0 if it does not rotate. */
    public int quarterTurns() {
        return switch (this) {
            case CW -> 1;
            case HALF -> 2;
            case CCW -> 3;
            default -> 0;
        };
    }
}
