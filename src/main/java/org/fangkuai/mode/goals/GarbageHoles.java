package org.fangkuai.mode.goals;

import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.engine.GoalContext;

/**
 * Chooses the holes of single garbage rows.
 *
 * @param messiness the chance, in per cent, that a row has its hole in another column than the row before it
 * @param last the column of the latest hole, or -1 before the first row
 */
public record GarbageHoles(int messiness, int last) {
    public static final int ALWAYS = 100;

    /** Two consecutive rows never have the hole in the same column. */
    public static final GarbageHoles MESSY = of(ALWAYS);

    public static GarbageHoles of(int messiness) {
        return new GarbageHoles(messiness, -1);
    }

    GarbageHoles raise(int rows, GoalContext context) {
        int hole = last;
        for (int row = 0; row < rows; row++) {
            hole = next(hole, context);
            context.raise(Row.garbage(hole));
        }
        return new GarbageHoles(messiness, hole);
    }

    private int next(int previous, GoalContext context) {
        if (previous < 0) {
            return context.nextInt(Board.WIDTH);
        }
        // No number is drawn for a certain change, because the replays of Dig and Survival depend on the draws.
        boolean moves = messiness == ALWAYS || context.nextInt(ALWAYS) < messiness;
        return moves ? (previous + 1 + context.nextInt(Board.WIDTH - 1)) % Board.WIDTH : previous;
    }
}
