package org.fangkuai.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fangkuai.rules.Time;

/** The rows of garbage that wait to rise, oldest first. */
public record Incoming(List<Waiting> rows) {
    public static final Incoming NONE = new Incoming(List.of());

    private static final long WAIT = Time.millis(500);
    private static final int MOST_A_LOCK = 8;

    /** Ten times what it takes to lose. More would change nothing, and only cost time. */
    private static final int MOST_WAITING = 400;

    /** One row, and the moment from which it may rise. */
    public record Waiting(int hole, long readyAt) {}

    public Incoming {
        rows = List.copyOf(rows);
    }

    Incoming plus(int count, int hole, long now) {
        List<Waiting> more = new ArrayList<>(rows);
        more.addAll(Collections.nCopies(Math.min(count, MOST_WAITING - rows.size()), new Waiting(hole, now + WAIT)));
        return new Incoming(more);
    }

    Incoming asSeen() {
        return new Incoming(
                rows.stream().map(row -> new Waiting(0, row.readyAt())).toList());
    }

    Incoming withoutOldest(int count) {
        return new Incoming(rows.subList(Math.min(count, rows.size()), rows.size()));
    }

    /** The rows that a lock at this moment lets in. */
    List<Waiting> ready(long now) {
        return rows.stream()
                .limit(MOST_A_LOCK)
                .filter(row -> row.readyAt() <= now)
                .toList();
    }
}
