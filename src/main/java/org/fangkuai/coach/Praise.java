package org.fangkuai.coach;

import java.util.Optional;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** A good move that was hard to find, or that the player has worked toward. */
public enum Praise {
    /** Every other move that the coach tried is a mistake. */
    ONLY_MOVE,
    PERFECT_CLEAR,
    /** A full spin that clears two lines or more. */
    SPIN;

    static Optional<Praise> of(LineClear clear) {
        if (clear.perfect()) {
            return Optional.of(PERFECT_CLEAR);
        }
        return clear.spin() == Spin.FULL && clear.lines() > 1 ? Optional.of(SPIN) : Optional.empty();
    }

    public Message sentence() {
        return Message.of("praise." + Names.of(this));
    }
}
