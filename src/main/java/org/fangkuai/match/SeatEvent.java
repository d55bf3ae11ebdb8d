package org.fangkuai.match;

import java.util.List;
import org.fangkuai.engine.Event;

/** Something that happened on the board of one seat. Seats count from 0. */
public record SeatEvent(int seat, Event event) {
    /** The events of one seat, in their order. */
    public static List<Event> of(int seat, List<SeatEvent> events) {
        return events.stream()
                .filter(each -> each.seat == seat)
                .map(SeatEvent::event)
                .toList();
    }
}
