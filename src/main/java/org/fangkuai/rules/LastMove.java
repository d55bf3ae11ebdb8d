package org.fangkuai.rules;

/** A piece's last successful movement, as far as spins depend on it. */
public enum LastMove {
    NO_ROTATION,
    ROTATION,
    /** A rotation by the kick that always makes a T-spin a full one. See {@link Kicks#farKick}. */
    FAR_KICK
}
