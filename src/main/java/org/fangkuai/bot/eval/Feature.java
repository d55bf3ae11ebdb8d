package org.fangkuai.bot.eval;

/**
 * The features that the bot's evaluation weighs. Those before {@link #PIECE} describe a position. The rest are rewards
 * for a move, which add up over a sequence of moves.
 */
public enum Feature {
    HEIGHT,
    /** How far the highest column, plus the incoming garbage, reaches above half the board's height. */
    UPPER_HALF,
    UPPER_QUARTER,
    /** The sum of all column heights. */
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
    /** For each well that is one cell wide, 1 + 2 + ... + its depth. */
    WELL_SUMS,
    /** The sum of the height differences between neighbouring columns, leaving out the lowest column. */
    BUMPINESS,
    BUMPINESS_SQUARED,
    /** The rows that are full except for the lowest column, up to eight. */
    WELL_DEPTH,
    /** How far from a wall the lowest column is, up to three. */
    WELL_INSET,
    /** Whether an I in the well would clear four lines. */
    READY_FOR_QUAD,
    /** Filled cells in the right column, which a console player keeps open. */
    RIGHT_COLUMN,
    /** Rows by which columns are too high for a falling piece to be shifted over them. */
    OUT_OF_REACH,
    /** How far the left column lies below its neighbour. */
    LEFT_GAP,
    /** T-slots, by the number of lines that a T-spin into them would clear. */
    T_SLOT_0,
    T_SLOT_1,
    T_SLOT_2,
    T_HELD,
    I_HELD,
    BACK_TO_BACK,
    /** Twice the height of the middle of the last piece. */
    LANDING_HEIGHT,
    /** The lines that the last piece cleared, times the number of its own cells in those lines. */
    ERODED_CELLS,

    /**
     * A constant reward for every piece, which keeps long sequences of moves from looking better or worse than short
     * ones.
     */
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
    /** The reward for clearing the last line of a race, which is larger the fewer pieces it took. */
    FINISH,

    /**
     * The percentage chance that the search skips a move for the next best. It is not a feature, but is tuned with
     * them.
     */
    EXPLORATION
}
