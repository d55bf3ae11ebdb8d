package org.fangkuai.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.fangkuai.engine.Event;
import org.fangkuai.rules.Time;

/** The latest events of a game, kept for as long as an effect can last. */
final class Afterglow {
    private static final long LASTS = Time.millis(2500);
    private static final int MOST = 400;

    private final Deque<Frame.Moment> moments = new ArrayDeque<>();
    private long count;

    void add(long time, Event event) {
        moments.add(new Frame.Moment(++count, time, event));
        if (moments.size() > MOST) {
            moments.remove();
        }
    }

    void fade(long time) {
        moments.removeIf(moment -> time - moment.time() > LASTS);
    }

    void clear() {
        moments.clear();
    }

    boolean isEmpty() {
        return moments.isEmpty();
    }

    List<Frame.Moment> moments() {
        return List.copyOf(moments);
    }
}
