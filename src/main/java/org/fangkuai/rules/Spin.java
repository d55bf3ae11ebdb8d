package org.fangkuai.rules;

/** Whether a piece was turned into a tight place. */
public enum Spin {
    NONE,
    MINI,
    FULL
}
