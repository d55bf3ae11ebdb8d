package org.fangkuai.room.protocol;

import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Snapshot;

/**
 * One board at the end of a round.
 *
 * @param place 1 is the best; equal boards share a place
 * @param time the time played, without the countdown
 */
public record Standing(int place, int pieces, int lines, int attack, long score, long time) {
    public static Standing of(int place, Snapshot end) {
        Counters counters = end.counters();
        return new Standing(
                place, counters.pieces(), counters.lines(), counters.attack(), counters.score(), end.elapsed());
    }
}
