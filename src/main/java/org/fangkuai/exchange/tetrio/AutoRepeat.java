package org.fangkuai.exchange.tetrio;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.rules.Button;

/** The left and right keys, and the shifts that holding one of them repeats. */
final class AutoRepeat {
    private final KeyHandling handling;
    private final Side left = new Side(Button.LEFT);
    private final Side right = new Side(Button.RIGHT);
    private Side active = left;

    /** Whether the last shift was blocked. */
    private boolean atWall;

    private static final class Side {
        private final Button button;
        private boolean held;
        private double das;
        private double arr;

        Side(Button button) {
            this.button = button;
        }
    }

    AutoRepeat(KeyHandling handling) {
        this.handling = handling;
    }

    int direction() {
        return active.button.columns();
    }

    /** A key that was down before the game began starts with its DAS charged. */
    void press(Button button, boolean wasDownBeforeStart) {
        active = side(button);
        active.held = true;
        active.arr = handling.arr();
        active.das = wasDownBeforeStart ? handling.das() - handling.dcd() : 0;
    }

    void release(Button button) {
        Side side = side(button);
        Side other = side == left ? right : left;
        side.held = false;
        side.das = 0;
        if (other.held) {
            active = other;
        }
        if (handling.cancel()) {
            other.das = 0;
            other.arr = handling.arr();
        }
    }

    /** Lets time pass, and returns how many shifts fall due. More than the board is wide would change nothing. */
    int advance(double frames) {
        if (!active.held) {
            return 0;
        }
        double beyondDas = Math.max(0, frames - Math.max(0, handling.das() - active.das));
        active.das = Math.min(active.das + frames, handling.das());
        if (active.das < handling.das()) {
            return 0;
        }
        active.arr += beyondDas;
        if (active.arr < handling.arr()) {
            return 0;
        }
        double shifts = handling.arr() == 0 ? Board.WIDTH : Math.floor(active.arr / handling.arr());
        active.arr -= handling.arr() * shifts;
        return (int) Math.min(shifts, Board.WIDTH);
    }

    void setAtWall(boolean blocked) {
        atWall = blocked;
    }

    /** Applies the DAS cut delay, as a spawn or a rotation does. */
    void cut() {
        if (atWall && handling.dcd() > 0) {
            for (Side side : List.of(left, right)) {
                side.das = Math.min(side.das, handling.das() - handling.dcd());
                side.arr = handling.arr();
            }
        }
    }

    private Side side(Button button) {
        return button == Button.LEFT ? left : right;
    }
}
