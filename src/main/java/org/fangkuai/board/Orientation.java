package org.fangkuai.board;

/** The way a piece faces, in clockwise order. */
public enum Orientation {
    NORTH,
    EAST,
    SOUTH,
    WEST
}
