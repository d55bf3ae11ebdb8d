package org.fangkuai.mode;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.Event;

/**
 * What a game's events tell beyond its tally.
 *
 * @param spawned how many of each piece have come
 */
public record Statistics(
        int presses,
        int pressesAtLastLock,
        int rowsInFours,
        OptionalLong transitionScore,
        Map<Piece, Integer> spawned,
        int drought) {
    public static final Statistics NONE = new Statistics(0, 0, 0, OptionalLong.empty(), Map.of(), 0);

    public int count(Piece piece) {
        return spawned.getOrDefault(piece, 0);
    }

    public Statistics after(Event event) {
        if (event instanceof Event.Pressed) {
            return new Statistics(presses + 1, pressesAtLastLock, rowsInFours, transitionScore, spawned, drought);
        }
        if (event instanceof Event.Locked lock) {
            int fours = rowsInFours + (lock.clear().rows() >= 4 ? lock.clear().rows() : 0);
            return new Statistics(presses, presses, fours, transitionScore, spawned, drought);
        }
        if (event instanceof Event.LevelReached level && transitionScore.isEmpty()) {
            return new Statistics(
                    presses, pressesAtLastLock, rowsInFours, OptionalLong.of(level.score()), spawned, drought);
        }
        return event instanceof Event.Spawned spawn ? afterSpawn(spawn.piece().piece()) : this;
    }

    private Statistics afterSpawn(Piece piece) {
        Map<Piece, Integer> counts = new HashMap<>(spawned);
        counts.merge(piece, 1, Integer::sum);
        int sinceI = piece == Piece.I ? 0 : drought + 1;
        return new Statistics(presses, pressesAtLastLock, rowsInFours, transitionScore, Map.copyOf(counts), sinceI);
    }
}
