package org.fangkuai.stats;

import java.util.List;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.UndoHistory;
import org.fangkuai.match.SeatEvent;

/** Follows the events of a match and keeps its statistics, in which a move that was taken back does not count. */
public record StatisticsTracker(MatchStatistics statistics, UndoHistory<MatchStatistics> history) {
    /** Starts with no statistics. {@code undoLimit} is that of the game, which has one seat if it has undo. */
    public static StatisticsTracker atStart(int undoLimit) {
        return new StatisticsTracker(
                MatchStatistics.NONE, UndoHistory.<MatchStatistics>of(undoLimit).plus(MatchStatistics.NONE));
    }

    public StatisticsTracker after(List<SeatEvent> events) {
        if (history.limit() == 0) {
            return new StatisticsTracker(statistics.after(events), history);
        }
        StatisticsTracker tracker = this;
        for (SeatEvent each : events) {
            tracker = tracker.after(each);
        }
        return tracker;
    }

    private StatisticsTracker after(SeatEvent each) {
        if (each.event() instanceof Event.Undone) {
            UndoHistory<MatchStatistics> earlier = history.undone();
            return new StatisticsTracker(earlier.current(), earlier);
        }
        MatchStatistics next = statistics.after(List.of(each));
        return new StatisticsTracker(next, each.event() instanceof Event.Locked ? history.plus(next) : history);
    }
}
