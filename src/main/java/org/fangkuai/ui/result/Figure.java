package org.fangkuai.ui.result;

import java.util.List;
import java.util.Optional;
import org.fangkuai.text.Message;

/**
 * One figure of a result.
 *
 * @param values the text of each seat's value
 * @param comparison the first seat's value against the player's average, or {@link Message#NONE} without an average
 */
record Figure(Message name, Optional<Message> explanation, List<String> values, Message comparison, Trend trend) {
    /** Whether a value is better or worse than the average. */
    enum Trend {
        BETTER,
        WORSE,
        NEITHER;

        static Trend of(double gain) {
            if (gain == 0) {
                return NEITHER;
            }
            return gain > 0 ? BETTER : WORSE;
        }
    }
}
