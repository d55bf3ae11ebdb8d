package org.fangkuai.session;

/** A game in real time, whether it is played, watched or practised. The window's game loop drives it. */
public interface Session {
    /** Returns the state to show now. */
    ViewState view();

    /** Advances the game to a moment of real time, in nanoseconds. */
    void pulse(long nanos);

    /** Whether anything changes with time. While nothing does, the loop sends no pulses. */
    boolean isMoving();
}
