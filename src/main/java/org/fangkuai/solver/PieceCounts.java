package org.fangkuai.solver;

/** How many pieces are left of the kinds that can cover more cells in even columns than in odd ones, or the other way round. */
record PieceCounts(int i, int t, int jOrL) {
    /** A J or an L always shifts the balance by one cell from even, an upright T by one, and an upright I by two. */
    boolean canBalance(int imbalance) {
        return imbalance <= jOrL + t + 2 * i && (t + jOrL > 0 || imbalance % 2 == 0);
    }
}
