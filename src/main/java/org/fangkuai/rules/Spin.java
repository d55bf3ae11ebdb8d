package org.fangkuai.rules;

/** The kind of spin with which a piece locked. A spin is a rotation into a tight place. */
public enum Spin {
    NONE,
    MINI,
    FULL
}
