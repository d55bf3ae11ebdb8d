package org.fangkuai.engine;

import org.fangkuai.rules.Button;
import org.fangkuai.rules.Timing;

/**
 * Turns button presses and the passing of time into piece movement, according to the rule set's {@link Timing}. A
 * motion is immutable: each call returns the updated motion.
 */
sealed interface Motion permits ContinuousMotion, FramedMotion {
    static Motion of(Timing timing, long startsAt) {
        return timing instanceof Timing.Framed framed
                ? FramedMotion.atStart(framed, startsAt)
                : ContinuousMotion.atStart((Timing.Continuous) timing);
    }

    /** The next moment at which something happens without a press. */
    long due(PieceController controller);

    /** Does the one thing that is due now. */
    Motion act(PieceController controller);

    Motion pressed(Button button, PieceController controller);

    Motion released(Button button, PieceController controller);

    Motion spawned(PieceController controller);
}
