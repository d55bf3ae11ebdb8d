package org.fangkuai.session;

import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.ReplayPlayer;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;

/** Shows a replay in real time. */
public final class ReplaySession extends WatchedSession {
    private SeekIndex timeline;
    private ModeSpec spec;
    private ReplayPlayer cursor;
    private long time;

    public ReplaySession(SeekIndex timeline) {
        this.timeline = timeline;
        spec = timeline.replay().gameStart().setup().spec();
        cursor = timeline.at(0);
    }

    /** Stands at the beginning of another replay. */
    public void load(SeekIndex other) {
        timeline = other;
        spec = other.replay().gameStart().setup().spec();
        pause();
        seek(0);
    }

    @Override
    public ViewState frame() {
        return ViewState.watched(
                timeline.replay().gameStart(),
                spec,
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
