package org.fangkuai.mode.goals;

import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.engine.GoalContext;

/** Chooses the holes of single garbage rows, so that two consecutive rows never have the hole in the same column. */
record GarbageHoles(int last) {
    static final GarbageHoles NONE_YET = new GarbageHoles(-1);

    GarbageHoles raiseOne(GoalContext context) {
        int hole =
                last < 0 ? context.nextInt(Board.WIDTH) : (last + 1 + context.nextInt(Board.WIDTH - 1)) % Board.WIDTH;
        context.raise(Row.garbage(hole));
        return new GarbageHoles(hole);
    }
}
