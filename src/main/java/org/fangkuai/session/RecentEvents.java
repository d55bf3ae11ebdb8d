package org.fangkuai.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.rules.Time;

/** The latest events of a game, kept for as long as an effect can last. */
final class RecentEvents {
    private static final long LASTS = Time.millis(2500);
    private static final int MAX = 400;

    private final Deque<ViewState.Moment> moments = new ArrayDeque<>();
    private long count;

    void add(long time, SeatEvent event) {
        moments.add(new ViewState.Moment(++count, time, event.seat(), event.event()));
        if (moments.size() > MAX) {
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

    List<ViewState.Moment> moments() {
        return List.copyOf(moments);
    }
}
