package org.fangkuai.session;

import java.util.List;

/** A game that is watched and not played, at some speed. Each call that takes a moment takes it in nanoseconds. */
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

    /** At the end it begins again. */
    public final void play(long nanos) {
        restartIfOver();
        clock.skipTo(nanos);
        playing = true;
    }

    /** No effect is left standing in mid-air. */
    public final void pause() {
        playing = false;
        recent.clear();
    }

    @Override
    public final void pulse(long nanos) {
        playing = playing && advanceBy(Math.round(clock.advanceTo(nanos) * speed));
    }

    abstract void restartIfOver();

    /** Tells whether there is more to show, which there is for a second past the end, so that the last effects finish. */
    abstract boolean advanceBy(long step);
}
