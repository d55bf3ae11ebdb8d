package org.fangkuai.bot.eval;

/** What the bot weighs. Those before {@link #PIECE} describe a position; the others are rewards, which add up along a line. */
public enum Feature {
    HEIGHT,
    /** Rows of the highest column, with the garbage that waits, above half of the well. */
    UPPER_HALF,
    UPPER_QUARTER,
    /** The heights of all columns together. */
    BULK,
    /** Empty cells under a filled one. */
    HOLES,
    ROWS_WITH_HOLES,
    /** Filled cells over a hole. */
    HOLE_DEPTH,
    /** For each hole, the cells between it and the top of its column, up to six. */
    COVERED,
    /** Holes that are open to one side, and so can still be filled. */
    OVERHANGS,
    ROW_TRANSITIONS,
    COLUMN_TRANSITIONS,
    /** For each shaft one cell wide, 1 + 2 + ... + its depth. */
    WELL_SUMS,
    /** The steps between neighbouring columns, leaving out the lowest column. */
    BUMPINESS,
    BUMPINESS_SQUARED,
    /** Rows that are full but for the lowest column, up to eight. */
    WELL_DEPTH,
    /** How far from a wall the lowest column is, up to three. */
    WELL_INSET,
    /** Four rows wait for an I. */
    READY_FOR_QUAD,
    /** Filled cells in the right column, which a console player keeps open. */
    RIGHT_COLUMN,
    /** Rows by which columns are too high for a falling piece to be shifted over them. */
    OUT_OF_REACH,
    /** How far the left column lies below its neighbour. */
    LEFT_GAP,
    /** Places to spin a T into, by the rows that this would clear. */
    T_SLOT_0,
    T_SLOT_1,
    T_SLOT_2,
    /** With a weight, the gaps that a T-spin is being built around count as this and not as holes. */
    NOTCHES,
    /** With a weight, overhangs count as this and not as holes while a perfect clear of the first four rows is in sight. */
    CLEARABLE_OVERHANGS,
    T_HELD,
    I_HELD,
    BACK_TO_BACK,
    /** Twice the height of the middle of the last piece. */
    LANDING_HEIGHT,
    /** The rows that it cleared, times its own cells in them. */
    ERODED_CELLS,

    /** Each piece alike, which keeps long lines from looking better or worse than short ones. */
    PIECE,
    CLEAR_1,
    CLEAR_2,
    CLEAR_3,
    CLEAR_4,
    MINI_CLEAR,
    SPIN_1,
    SPIN_2,
    SPIN_3,
    BACK_TO_BACK_CLEAR,
    /** For each row of attack that a combo adds. */
    COMBO,
    PERFECT_CLEAR,
    WASTED_T,
    GARBAGE_CLEARED,
    /** For clearing the last row of a race, and more for each piece sooner. */
    FINISH,

    /** No feature, but tuned with them: the chance in 100 that the search passes over a move for the next best. */
    EXPLORATION
}
