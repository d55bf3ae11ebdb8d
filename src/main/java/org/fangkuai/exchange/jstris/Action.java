package org.fangkuai.exchange.jstris;

/**
 * One thing that happened in a Jstris game.
 *
 * @param millis the time since the game began
 * @param detail the bits that follow the action's code, or 0 if it has none
 */
record Action(int millis, Kind kind, int detail) {

    /** The kinds of action, in the order of their codes. */
    enum Kind {
        LEFT(0),
        RIGHT(0),
        LEFT_TO_WALL(0),
        RIGHT_TO_WALL(0),
        CCW(0),
        CW(0),
        HALF(0),
        HARD_DROP(0),
        TOGGLE_SOFT_DROP(0),
        FALL(0),
        HOLD(0),
        /** Five bits for the rows, and four for the column of their hole. */
        GARBAGE(9),
        SOLID_ROW(0),
        WARNING_BAR(5),
        /** One step of auto repeat: to the left if its bit is 0, and otherwise to the right. */
        REPEAT(1),
        /** Four bits for what it is. */
        EXTENDED(4);

        private final int detailBits;

        Kind(int detailBits) {
            this.detailBits = detailBits;
        }

        int detailBits() {
            return detailBits;
        }
    }

    int garbageRows() {
        return detail >> 4;
    }

    int garbageHole() {
        return detail & 0xF;
    }
}
