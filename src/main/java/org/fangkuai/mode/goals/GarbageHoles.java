package org.fangkuai.mode.goals;

import org.fangkuai.board.Board;
import org.fangkuai.engine.Goal;

/** The holes of single garbage rows, which are never in the same column twice running. */
record GarbageHoles(int last) {
    static final GarbageHoles NONE_YET = new GarbageHoles(-1);

    GarbageHoles raiseOne(Goal.GoalContext context) {
        int hole =
                last < 0 ? context.nextInt(Board.WIDTH) : (last + 1 + context.nextInt(Board.WIDTH - 1)) % Board.WIDTH;
        context.raise(hole);
        return new GarbageHoles(hole);
    }
}
