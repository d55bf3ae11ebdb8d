package org.fangkuai.mode.builtin;

/** What an imported game was played for. This decides how the coach judges it, and which cards stand beside it. */
public enum GameKind {
    VERSUS,
    SPRINT,
    /** As many points as possible in a set time: Blitz or Ultra. */
    ULTRA,
    /** Clearing garbage: Cheese or Survival. */
    DIG,
    PERFECT_CLEAR,
    /** Any other game for one player. */
    FREE_PLAY
}
