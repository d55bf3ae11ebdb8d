package org.fangkuai.exchange.tetrio;

import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.LastMove;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;

/**
 * A piece from its spawn to its lock, over a board that does not change in that time. As in TETR.IO, {@code y} grows
 * downward and has a fraction, and the piece is in the row {@code ceil(y)}. The arithmetic is TETR.IO's to the last
 * digit, because a rounding can decide in which frame a piece lands.
 */
final class FallingPiece {
    private static final int SPAWN_X = 4;
    private static final double SPAWN_Y = 17.96;
    private static final double PRECISION = 1e6;
    private static final double NUDGE = 1e-6;
    private static final double KICK_FRACTION = 0.1;
    private static final int MAX_RESETS = 31;
    private static final int MAX_TURNS = 63;
    private static final int FORCED_DISTANCE = 20;

    /** The turns beyond the lock resets that a player may make before the game pushes the piece down. */
    private static final int SPARE_TURNS = 15;

    private final RuleSet rules;
    private final GameOptions options;
    private final Board board;
    private Shape shape;
    private int x = SPAWN_X;
    private double y = SPAWN_Y;
    private int lowest = row(SPAWN_Y);
    private double restingTime;
    private int resets;
    private int turnsSinceLowest;
    private int turns;
    private boolean forced;
    private Spin spin = Spin.NONE;

    FallingPiece(Piece piece, Board board, RuleSet rules, GameOptions options) {
        this.shape = rules.rotation().spawnShape(piece);
        this.board = board;
        this.rules = rules;
        this.options = options;
    }

    Placement placement() {
        return at(shape, x, y);
    }

    Spin spin() {
        return spin;
    }

    boolean fits() {
        return fits(shape, x, y);
    }

    /** Moves a new piece up until it fits, or until it has left the board. */
    void lift() {
        while (!fits() && lowest > 0) {
            y--;
            lowest--;
        }
    }

    /** Shifts the piece by a column if it can. Under instant gravity it then sinks. */
    boolean shift(int direction, boolean sinks) {
        if (!fits(shape, x + direction, y)) {
            return false;
        }
        x += direction;
        spin = Spin.NONE;
        resets = Math.min(resets + 1, MAX_RESETS);
        if (sinks) {
            sink();
        }
        resetLockTimer();
        return true;
    }

    boolean rotate(int quarterTurns) {
        Placement from = placement();
        double base = turns > options.locking().resets() + SPARE_TURNS ? y : Math.floor(y) + KICK_FRACTION;
        for (Placement attempt : rules.rotation().attempts(from, quarterTurns, KickStyle.SRS_PLUS)) {
            int dx = attempt.x() - from.x();
            int dy = from.y() - attempt.y();
            double to = dx == 0 && dy == 0 ? y : base + dy;
            if (fits(attempt.shape(), x + dx, to)) {
                shape = attempt.shape();
                x += dx;
                y = to;
                afterRotation(quarterTurns != 2 && dx != 0 && dy == 2 ? LastMove.FAR_KICK : LastMove.ROTATION);
                return true;
            }
        }
        return false;
    }

    void sink() {
        boolean moved;
        do {
            moved = step(1);
        } while (moved);
    }

    /** Lets the piece fall for some frames, by a distance that gravity gives. Returns whether it must lock now. */
    boolean fall(double distance, double frames) {
        int allowed = options.locking().resets();
        double left = distance;
        if (resets >= allowed && !fits(shape, x, y + 1)) {
            left = FORCED_DISTANCE;
            forced = true;
        }
        if (turnsSinceLowest > allowed + SPARE_TURNS) {
            left += 0.5 * frames * (turnsSinceLowest - allowed - SPARE_TURNS);
        }
        for (; left > 0; left -= Math.min(1, left)) {
            if (!step(Math.min(1, left))) {
                restingTime += frames;
                boolean outOfResets = options.isNewestEngine() ? resets >= allowed : resets > allowed;
                return restingTime > options.locking().time() || forced || outOfResets;
            }
        }
        return false;
    }

    private boolean step(double distance) {
        double to = Math.floor((y + distance) * PRECISION + 0.5) / PRECISION;
        to += isWhole(to) ? NUDGE : 0;
        double below = isWhole(y + 1) ? y + 1 - 2 * NUDGE : y + 1;
        if (!fits(shape, x, to) || !fits(shape, x, below)) {
            return false;
        }
        if (row(to) != row(y)) {
            spin = Spin.NONE;
        }
        y = to;
        if (to > lowest) {
            lowest = row(to);
            resets = 0;
            turnsSinceLowest = 0;
        }
        return true;
    }

    private void afterRotation(LastMove rotation) {
        resets = Math.min(resets + 1, MAX_RESETS);
        turnsSinceLowest = Math.min(turnsSinceLowest + 1, MAX_TURNS);
        turns++;
        spin = fits(shape, x, y + 1) ? Spin.NONE : rules.scoring().spin(board, placement(), rotation);
        resetLockTimer();
    }

    private void resetLockTimer() {
        if (resets < options.locking().resets()) {
            restingTime = 0;
        }
    }

    private boolean fits(Shape turned, int column, double depth) {
        return rules.bounds().fits(board, at(turned, column, depth));
    }

    private Placement at(Shape turned, int column, double depth) {
        return turned.at(column, rules.bounds().rows() - 1 - row(depth));
    }

    private static int row(double depth) {
        return (int) Math.ceil(depth);
    }

    private static boolean isWhole(double depth) {
        return depth == Math.floor(depth);
    }
}
