package org.fangkuai.rules;

/** A piece's last successful movement, as far as spins depend on it. */
public enum LastMove {
    NO_ROTATION,
    ROTATION,
    /** A quarter turn that used the fifth offset. */
    FAR_KICK;

    private static final int FIFTH = 4;

    public static LastMove rotation(int quarterTurns, int offsetIndex) {
        return quarterTurns % 2 == 1 && offsetIndex == FIFTH ? FAR_KICK : ROTATION;
    }
}
