package org.fangkuai.stats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.LineClear;

/**
 * Statistics collected from a game's events, beyond the totals in its {@code Counters}.
 *
 * @param spawned how many times each piece has spawned
 * @param sent the attack that was left after cancelling incoming garbage
 */
public record Statistics(
        int presses,
        int pressesAtLastLock,
        Clears clears,
        OptionalLong transitionScore,
        Map<Piece, Integer> spawned,
        int drought,
        int longestDrought,
        int sent,
        FinesseTracker finesse) {
    public static final Statistics NONE = new Statistics(
            0, 0, new Clears(0, 0, 0, 0, 0, List.of()), OptionalLong.empty(), Map.of(), 0, 0, 0, FinesseTracker.NONE);
    public static final int LINES_PER_SPLIT = 10;
    public static final int MAX_SPLITS = 100;

    /**
     * Statistics of the line clears.
     *
     * @param backToBacks the length of the latest back-to-back streak, not counting the clear that began it
     * @param splits the game time at which each multiple of ten lines was reached
     */
    public record Clears(int lines, int inQuads, int maxCombo, int backToBacks, int perfect, List<Long> splits) {
        Clears after(Event.Locked lock) {
            int cleared = lock.clear().lines();
            boolean passesASplit = (lines + cleared) / LINES_PER_SPLIT > splits.size() && splits.size() < MAX_SPLITS;
            return new Clears(
                    lines + cleared,
                    inQuads + (cleared >= 4 ? cleared : 0),
                    Math.max(maxCombo, lock.clear().combo()),
                    backToBacksAfter(lock.clear()),
                    perfect + (lock.clear().perfect() ? 1 : 0),
                    passesASplit
                            ? Stream.concat(splits.stream(), Stream.of(lock.time()))
                                    .toList()
                            : splits);
        }

        private int backToBacksAfter(LineClear clear) {
            if (clear.backToBack()) {
                return backToBacks + 1;
            }
            return clear.isDifficult() ? 0 : backToBacks;
        }
    }

    public int count(Piece piece) {
        return spawned.getOrDefault(piece, 0);
    }

    /** Returns the time played at each multiple of ten lines. */
    public List<Long> splits(Snapshot game) {
        return clears.splits.stream().map(moment -> moment - game.startsAt()).toList();
    }

    public Statistics after(List<Event> events) {
        Statistics statistics = this;
        for (Event event : events) {
            statistics = statistics.after(event);
        }
        return statistics;
    }

    Statistics after(Event event) {
        Optional<Piece> spawnedPiece =
                event instanceof Event.Spawned spawn ? Optional.of(spawn.piece().piece()) : Optional.empty();
        int droughtNow =
                spawnedPiece.map(piece -> piece == Piece.I ? 0 : drought + 1).orElse(drought);
        return new Statistics(
                event instanceof Event.Pressed ? presses + 1 : presses,
                event instanceof Event.Locked ? presses : pressesAtLastLock,
                event instanceof Event.Locked lock ? clears.after(lock) : clears,
                event instanceof Event.LevelReached level && transitionScore.isEmpty()
                        ? OptionalLong.of(level.score())
                        : transitionScore,
                spawnedPiece.map(this::spawnedWith).orElse(spawned),
                droughtNow,
                Math.max(longestDrought, droughtNow),
                event instanceof Event.Locked lock ? sent + lock.sent() : sent,
                finesse.after(event));
    }

    private Map<Piece, Integer> spawnedWith(Piece piece) {
        Map<Piece, Integer> counts = new HashMap<>(spawned);
        counts.merge(piece, 1, Integer::sum);
        return Map.copyOf(counts);
    }
}
