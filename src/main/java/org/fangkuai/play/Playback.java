package org.fangkuai.play;

import org.fangkuai.mode.Plan;
import org.fangkuai.replay.Cursor;
import org.fangkuai.replay.Timeline;
import org.fangkuai.rules.Time;

/** Shows a replay in real time. */
public final class Playback implements Show {

    private final Afterglow recent = new Afterglow();
    private final GameClock clock = new GameClock(0);
    private Timeline timeline;
    private Plan plan;
    private Cursor cursor;
    private long time;
    private boolean playing;
    private double speed = 1;

    public Playback(Timeline timeline) {
        this.timeline = timeline;
        plan = timeline.replay().opening().setup().plan();
        cursor = timeline.at(0);
    }

    /** Stands at the beginning of another replay. */
    public void load(Timeline other) {
        timeline = other;
        plan = other.replay().opening().setup().plan();
        pause();
        seek(0);
    }

    @Override
    public Frame frame() {
        return Frame.watched(
                timeline.replay().opening(),
                plan,
                playing,
                cursor.state(),
                cursor.statistics(),
                time,
                recent.moments());
    }

    public long position() {
        return Math.min(time, length());
    }

    public long length() {
        return timeline.replay().length();
    }

    @Override
    public boolean isPlaying() {
        return playing;
    }

    @Override
    public void setSpeed(double factor) {
        speed = factor;
    }

    @Override
    public void play(long nanos) {
        if (time >= length()) {
            seek(0);
        }
        clock.skipTo(nanos);
        playing = true;
    }

    /** No effect is left standing in mid-air. */
    @Override
    public void pause() {
        playing = false;
        recent.clear();
    }

    public void seek(long moment) {
        time = Math.max(0, Math.min(moment, length()));
        cursor = timeline.at(time);
        recent.clear();
    }

    /** To the moment at which the next piece locks. */
    public void stepForward() {
        pause();
        seek(timeline.lockAfter(position()));
    }

    public void stepBack() {
        pause();
        seek(timeline.lockBefore(position()));
    }

    /** It runs a little past the end, so that the last effects finish. */
    @Override
    public void pulse(long nanos) {
        if (playing) {
            time += Math.round(clock.advanceTo(nanos) * speed);
            recent.fade(time);
            cursor.advanceTo(time).forEach(event -> recent.add(time, event));
            playing = time < length() + Time.SECOND;
        }
    }
}
