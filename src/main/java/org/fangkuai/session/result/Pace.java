package org.fangkuai.session.result;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.rules.Time;

/**
 * How fast a player placed pieces in the course of a game.
 *
 * @param locks the time played at each lock
 */
public record Pace(List<Long> locks) {
    public Pace {
        locks = List.copyOf(locks);
    }

    /** The time of the last lock. */
    public long length() {
        return locks.isEmpty() ? 0 : locks.get(locks.size() - 1);
    }

    /**
     * Divides a span of time into equal parts, and returns the pieces per second in each. If the game is shorter, the
     * parts of which it has less than half are left out.
     */
    public List<Double> rates(long span, int parts) {
        double part = (double) span / parts;
        List<Double> rates = new ArrayList<>();
        for (int index = 0; span > 0 && index < parts && (index + 0.5) * part <= length(); index++) {
            double from = index * part;
            double to = Math.min((double) length(), from + part);
            rates.add((placedBy(to) - placedBy(from)) * Time.SECOND / (to - from));
        }
        return rates;
    }

    /** The piece in play counts in part, or the rate would jump by whole pieces. */
    private double placedBy(double time) {
        int placed = (int) locks.stream().takeWhile(lock -> lock <= time).count();
        if (placed == locks.size()) {
            return placed;
        }
        long previous = placed == 0 ? 0 : locks.get(placed - 1);
        return placed + (time - previous) / (locks.get(placed) - previous);
    }
}
