package org.fangkuai.replay;

import org.fangkuai.engine.Input;

/** One timed entry of a replay: an input or a state hash. */
public sealed interface Entry {
    long time();

    record Stamped(long time, int seat, Input input) implements Entry {}

    /** The {@link StateHash} of the game after all earlier entries. */
    record Check(long time, int hash) implements Entry {}
}
