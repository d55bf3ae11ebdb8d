package org.fangkuai.engine;

import org.fangkuai.rules.Button;
import org.fangkuai.rules.Timing;

/**
 * Turns buttons and the passing of time into moves on a field, in the way that a rule set's {@link Timing} asks. A
 * motion is a value: each call returns its successor.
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
