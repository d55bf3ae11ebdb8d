package org.fangkuai.replay;

import org.fangkuai.engine.Input;

/** Something that a replay keeps of a moment of its game. */
public sealed interface Entry {
    long time();

    record Stamped(long time, int seat, Input input) implements Entry {}

    /** The {@link StateHash} of the game after all earlier entries. */
    record Check(long time, int hash) implements Entry {}
}
