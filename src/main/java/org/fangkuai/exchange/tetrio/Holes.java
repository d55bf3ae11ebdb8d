package org.fangkuai.exchange.tetrio;

import org.fangkuai.board.Board;

/** Chooses the hole of each garbage row. Every draw counts, even one whose result cannot matter. */
final class Holes {
    private static final int NONE = -1;

    private final Lehmer random;
    private final GarbageOptions options;
    private int hole = NONE;
    private boolean isNew;

    Holes(long seed, GarbageOptions options) {
        this.random = new Lehmer(seed);
        this.options = options;
    }

    int next() {
        if (hole == NONE || (random.next() < options.messinessWithin() && !isNew)) {
            move();
        }
        isNew = false;
        return hole;
    }

    /** Called when the last row of an attack is gone. */
    void endAttack() {
        if (random.next() < options.messinessBetween()) {
            move();
        }
    }

    private void move() {
        hole = (int) (random.next() * Board.WIDTH);
        isNew = true;
    }
}
