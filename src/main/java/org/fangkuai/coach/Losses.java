package org.fangkuai.coach;

/**
 * What a move loses by each of the coach's two opinions, in needless holes. The shares were set on games with planted blunders,
 * and are checked by {@code bench.Grading}.
 */
record Losses(double forGoal, double forStack) {
    /** A clean move that is not the bot's may serve another plan. */
    private static final double SHARE_IF_CLEAN = 0.5;

    /** One that covers cells is let off only if it is all but the best for the goal. */
    private static final double SHARE_IF_COVERING = 20;

    /** As long as the stack stays sound, the goal alone makes no move worse than good. */
    private static final double SHARE_BESIDE_STACK = 0.4;

    private static final double MAX_BESIDE_STACK = 0.25;

    /** A four or a T-spin that was thrown away is a mistake even so, unless the next is close at hand. */
    private static final double SHARE_IF_THROWN_AWAY = 3;

    private static final double MAX_IF_THROWN_AWAY = 1.5;

    /** Whether the goal's opinion is so mild that the stack's need not be asked for. */
    static boolean isSlight(double forGoal, boolean covers) {
        return !covers && forGoal * SHARE_IF_CLEAN <= MAX_BESIDE_STACK;
    }

    double together(Fault fault, boolean covers) {
        double milder = Math.min(
                forGoal * (covers ? SHARE_IF_COVERING : SHARE_IF_CLEAN),
                forStack + Math.min(MAX_BESIDE_STACK, forGoal * SHARE_BESIDE_STACK));
        double min = fault.spoilsTheGoal()
                ? Math.min(MAX_IF_THROWN_AWAY, forGoal * SHARE_IF_THROWN_AWAY)
                : fault == Fault.BURNS ? Math.min(MAX_IF_THROWN_AWAY, forGoal) : 0;
        return Math.max(milder, min);
    }
}
