package org.fangkuai.mode.goals;

import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.engine.GoalContext;

/** The holes of single garbage rows, which are never in the same column twice running. */
record GarbageHoles(int last) {
    static final GarbageHoles NONE_YET = new GarbageHoles(-1);

    GarbageHoles raiseOne(GoalContext context) {
        int hole =
                last < 0 ? context.nextInt(Board.WIDTH) : (last + 1 + context.nextInt(Board.WIDTH - 1)) % Board.WIDTH;
        context.raise(Row.garbage(hole));
        return new GarbageHoles(hole);
    }
}
