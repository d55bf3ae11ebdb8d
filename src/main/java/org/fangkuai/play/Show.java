package org.fangkuai.play;

import java.util.List;

/** A game that is watched and not played. Each call that takes a moment takes it in nanoseconds. */
public interface Show {
    List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    Frame frame();

    boolean isPlaying();

    void setSpeed(double factor);

    /** At the end it begins again. */
    void play(long nanos);

    void pause();

    void pulse(long nanos);
}
