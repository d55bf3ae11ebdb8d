package org.fangkuai.room.protocol;

import org.fangkuai.engine.Input;

/** An input of one board, stamped in microseconds since its round began. */
public record TimedInput(long time, Input input) {}
