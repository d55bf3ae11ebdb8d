package org.fangkuai.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.rules.Time;

/** The latest events of a game, kept for as long as an effect can last. */
public final class RecentEvents {
    private static final long KEEP_TIME = Time.millis(2500);
    private static final int MAX_EVENTS = 400;

    private final Deque<ViewState.TimedEvent> events = new ArrayDeque<>();
    private long count;

    public void add(long time, SeatEvent event) {
        events.add(new ViewState.TimedEvent(++count, time, event.seat(), event.event()));
        if (events.size() > MAX_EVENTS) {
            events.remove();
        }
    }

    public void fade(long time) {
        events.removeIf(timed -> time - timed.time() > KEEP_TIME);
    }

    public void clear() {
        events.clear();
    }

    public boolean isEmpty() {
        return events.isEmpty();
    }

    public List<ViewState.TimedEvent> events() {
        return List.copyOf(events);
    }
}
