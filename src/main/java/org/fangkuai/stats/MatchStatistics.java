package org.fangkuai.stats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fangkuai.match.SeatEvent;

/** The {@link Statistics} of each seat of a match. */
public record MatchStatistics(Map<Integer, Statistics> bySeat) {
    public static final MatchStatistics NONE = new MatchStatistics(Map.of());

    public MatchStatistics {
        bySeat = Map.copyOf(bySeat);
    }

    public Statistics of(int seat) {
        return bySeat.getOrDefault(seat, Statistics.NONE);
    }

    public MatchStatistics after(List<SeatEvent> events) {
        if (events.isEmpty()) {
            return this;
        }
        Map<Integer, Statistics> changed = new HashMap<>(bySeat);
        for (SeatEvent each : events) {
            changed.put(
                    each.seat(),
                    changed.getOrDefault(each.seat(), Statistics.NONE).after(each.event()));
        }
        return new MatchStatistics(changed);
    }
}
