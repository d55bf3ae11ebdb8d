package org.fangkuai.mode;

/** What the bot plays for in a mode, and so what the coach judges moves by. */
public enum Strategy {
    /** Staying alive, under rules where only lines score. */
    SURVIVAL,
    /** Garbage sent: T-spins, quads and back-to-back. */
    ATTACK,
    /** Points where spins count: as many back-to-back T-spins and quads as possible. */
    SCORE,
    /** Clearing a number of lines with the fewest pieces. */
    SPRINT,
    /** Clearing garbage rows. */
    DIG,
    /** Points from quads, with the right column kept open. */
    QUADS,
    /** A clear with every piece. */
    COMBO,
    /** One perfect clear after another. */
    PERFECT_CLEAR
}
