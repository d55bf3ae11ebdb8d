package org.fangkuai.rules;

/** The kind of a piece's last successful movement, which spin detection needs. */
public enum LastMove {
    NO_ROTATION,
    ROTATION,
    /** A rotation by the kick that always makes a T-spin a full one. See {@link Kicks#farKick}. */
    FAR_KICK
}
