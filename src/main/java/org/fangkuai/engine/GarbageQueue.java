package org.fangkuai.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The rows of garbage that wait to rise, oldest first. */
public record GarbageQueue(List<Waiting> rows) {
    public static final GarbageQueue NONE = new GarbageQueue(List.of());

    /** The limit is ten times the garbage that it takes to lose. More rows would change nothing, and only cost time. */
    private static final int MAX_WAITING = 400;

    /** One row, and the moment from which it may rise. */
    public record Waiting(int hole, long readyAt) {}

    public GarbageQueue {
        rows = List.copyOf(rows);
    }

    /** Creates a queue of {@code count} rows whose holes and arrival times are unknown. */
    public static GarbageQueue of(int count) {
        return NONE.plus(count, 0, 0);
    }

    GarbageQueue plus(int count, int hole, long readyAt) {
        List<Waiting> more = new ArrayList<>(rows);
        more.addAll(Collections.nCopies(Math.min(count, MAX_WAITING - rows.size()), new Waiting(hole, readyAt)));
        return new GarbageQueue(more);
    }

    GarbageQueue visibleToPlayer() {
        return new GarbageQueue(
                rows.stream().map(row -> new Waiting(0, row.readyAt())).toList());
    }

    GarbageQueue withoutOldest(int count) {
        return new GarbageQueue(rows.subList(Math.min(count, rows.size()), rows.size()));
    }

    /** Returns the rows that rise if a piece locks now without clearing a line. */
    public List<Waiting> ready(long now, int max) {
        return rows.stream().limit(max).filter(row -> row.readyAt() <= now).toList();
    }
}
