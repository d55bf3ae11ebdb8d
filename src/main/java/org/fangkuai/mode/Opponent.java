package org.fangkuai.mode;

/** Who plays the second well. */
public enum Opponent {
    NOVICE,
    CASUAL,
    SKILLED,
    EXPERT,
    MASTER,
    /** A second player, on the same keyboard or with a gamepad. */
    PERSON,
    /** A program of the player's that speaks the Tetris Bot Protocol. */
    PROGRAM
}
