package org.fangkuai.coach;

/**
 * A move's loss under each of the coach's two ratings, measured in needless holes. The constants that combine them were
 * tuned on games with planted blunders, and {@code bench.Grading} checks them.
 */
record Losses(double forGoal, double forStack) {
    /** The goal loss is scaled down for a move that covers no cell, because such a move may serve a different plan. */
    private static final double SHARE_IF_CLEAN = 0.5;

    /**
     * The goal loss is scaled up for a move that covers cells, so such a move is excused only if it is nearly the best
     * for the goal.
     */
    private static final double SHARE_IF_COVERING = 20;

    /**
     * Only this share of the goal loss, up to a cap, is added to the stack loss. A move that keeps the stack clean is
     * therefore never worse than good because of the goal loss alone.
     */
    private static final double SHARE_BESIDE_STACK = 0.4;

    private static final double MAX_BESIDE_STACK = 0.25;

    /** A wasted quad or T-spin is a mistake even if the stack stays clean, unless the next one is nearly ready. */
    private static final double SHARE_IF_WASTED = 3;

    private static final double MAX_IF_WASTED = 1.5;

    /** Whether the goal loss is so small that the stack rating need not be computed. */
    static boolean isSlight(double forGoal, boolean covers) {
        return !covers && forGoal * SHARE_IF_CLEAN <= MAX_BESIDE_STACK;
    }

    double combined(Fault fault, boolean covers) {
        double milder = Math.min(
                forGoal * (covers ? SHARE_IF_COVERING : SHARE_IF_CLEAN),
                forStack + Math.min(MAX_BESIDE_STACK, forGoal * SHARE_BESIDE_STACK));
        double min = fault.spoilsTheGoal()
                ? Math.min(MAX_IF_WASTED, forGoal * SHARE_IF_WASTED)
                : fault == Fault.BURNS ? Math.min(MAX_IF_WASTED, forGoal) : 0;
        return Math.max(milder, min);
    }
}
