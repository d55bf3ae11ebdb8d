package org.fangkuai.play;

import org.fangkuai.mode.Plan;
import org.fangkuai.replay.Cursor;
import org.fangkuai.replay.Timeline;
import org.fangkuai.rules.Time;

/** Shows a replay in real time. */
public final class Playback extends Show {
    private Timeline timeline;
    private Plan plan;
    private Cursor cursor;
    private long time;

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
                isPlaying(),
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
    void restartIfOver() {
        if (time >= length()) {
            seek(0);
        }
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

    @Override
    boolean advanceBy(long step) {
        time += step;
        recent.fade(time);
        cursor.advanceTo(time).forEach(event -> recent.add(time, event));
        return time < length() + Time.SECOND;
    }
}
