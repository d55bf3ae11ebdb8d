package org.fangkuai.rules;

/** All that a player can do to a piece. */
public enum Button {
    LEFT,
    RIGHT,
    DOWN,
    DROP,
    CW,
    CCW,
    HALF,
    HOLD;

    /** Columns to the right that this button shifts by; 0 if it is no shift. */
    public int columns() {
        return switch (this) {
            case LEFT -> -1;
            case RIGHT -> 1;
            default -> 0;
        };
    }

    /** Clockwise quarter turns that this button makes; 0 if it is no turn. */
    public int quarterTurns() {
        return switch (this) {
            case CW -> 1;
            case HALF -> 2;
            case CCW -> 3;
            default -> 0;
        };
    }
}
