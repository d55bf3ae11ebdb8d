package org.fangkuai.mode;

import org.fangkuai.board.Well;
import org.fangkuai.engine.Goal;

/** The holes of single garbage rows, which are never in the same column twice running. */
record Holes(int last) {
    static final Holes NONE_YET = new Holes(-1);

    Holes raiseOne(Goal.Arena arena) {
        int hole = last < 0 ? arena.roll(Well.WIDTH) : (last + 1 + arena.roll(Well.WIDTH - 1)) % Well.WIDTH;
        arena.raise(hole);
        return new Holes(hole);
    }
}
