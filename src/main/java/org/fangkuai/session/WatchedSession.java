package org.fangkuai.session;

import java.util.List;

/** A game that is only watched, at an adjustable speed. A {@code nanos} parameter is the real time in nanoseconds. */
public abstract class WatchedSession implements Session {
    public static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    final RecentEvents recent = new RecentEvents();

    private final GameClock clock = new GameClock(0);
    private boolean playing;
    private double speed = 1;

    @Override
    public final boolean isMoving() {
        return playing;
    }

    public final void setSpeed(double factor) {
        speed = factor;
    }

    /** Starts or resumes playback. If the game has reached its end, playback starts over. */
    public final void play(long nanos) {
        restartIfOver();
        clock.skipTo(nanos);
        playing = true;
    }

    /** Pauses playback and ends all effects, so that none is frozen on screen. */
    public final void pause() {
        playing = false;
        recent.clear();
    }

    @Override
    public final void pulse(long nanos) {
        playing = playing && advanceBy(Math.round(clock.advanceTo(nanos) * speed));
    }

    abstract void restartIfOver();

    /**
     * Advances the game, and returns whether there is more to show. Playback continues for a second past the end, so
     * that the last effects can finish.
     */
    abstract boolean advanceBy(long step);
}
