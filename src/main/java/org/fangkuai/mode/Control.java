package org.fangkuai.mode;

/** The ways in which a mode's keys can differ from the default. */
public enum Control {
    /** Restart works with a tap, instead of having to be held down. */
    INSTANT_RESTART,
    /** Esc pauses, and a second Esc ends the game. */
    ESCAPE_TWICE_ENDS,
    /** The player may keep a separate set of bindings for modes like this one. */
    CONSOLE_BINDINGS,
    /** The key hints list every rotation, and not just one. */
    ALL_ROTATION_HINTS,
    /** The player may take back moves. This is only for a solo mode that is not ranked. */
    UNDO
}
