package org.fangkuai.mode;

/** Who plays an opponent's board: the built-in bot at one of five levels, a person or an external program. */
public enum Opponent {
    NOVICE,
    CASUAL,
    SKILLED,
    EXPERT,
    MASTER,
    /** A second player, on the same keyboard or with a gamepad. */
    PERSON,
    /** An external program, chosen by the player, that speaks the Tetris Bot Protocol. */
    PROGRAM
}
