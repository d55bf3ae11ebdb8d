package org.fangkuai.exchange.imported;

/** The program in which a game was played. The names are printed by commands, and must not change. */
public enum Source {
    FANGKUAI,
    TETRIO,
    JSTRIS
}
