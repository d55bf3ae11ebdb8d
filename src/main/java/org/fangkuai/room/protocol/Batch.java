package org.fangkuai.room.protocol;

import java.util.List;

/**
 * A part of one board's stream of inputs.
 *
 * @param from how many inputs came before these
 * @param until the time that the board has reached, before which no later input may be stamped
 */
public record Batch(int from, List<TimedInput> inputs, long until) {
    public Batch {
        inputs = List.copyOf(inputs);
    }
}
