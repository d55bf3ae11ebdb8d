package org.fangkuai.settings;

/** The themes that a player may pick. */
public enum Theme {
    NIGHT,
    DAY,
    DOS,
    CARNIVAL,
    CONSOLE
}
