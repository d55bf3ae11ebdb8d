package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Time;

/** A replay that has been played through once, so that any moment of it is quick to reach. */
public final class SeekIndex {
    private static final long BETWEEN_MARKS = 2 * Time.SECOND;

    private final Replay replay;
    private final List<ReplayPlayer.Mark> marks = new ArrayList<>();
    private final long[] locks;
    private final Snapshot end;
    private final OptionalLong firstMismatch;

    public SeekIndex(Replay replay) {
        this.replay = replay;
        ReplayPlayer cursor = ReplayPlayer.atStart(replay);
        LongStream.Builder lockTimes = LongStream.builder();
        for (long moment = 0; moment < replay.length() + BETWEEN_MARKS; moment += BETWEEN_MARKS) {
            for (Event event : cursor.advanceTo(moment)) {
                if (event instanceof Event.Locked lock) {
                    lockTimes.add(lock.time());
                }
            }
            marks.add(cursor.mark());
        }
        locks = lockTimes.build().distinct().toArray();
        end = cursor.game();
        Summary recorded = replay.summary();
        boolean endsAlike = recorded == null
                || recorded.equals(Summary.of(replay.gameStart().setup().spec(), end, cursor.statistics()));
        firstMismatch = endsAlike || cursor.firstMismatch().isPresent()
                ? cursor.firstMismatch()
                : OptionalLong.of(replay.length());
    }

    public Replay replay() {
        return replay;
    }

    public Snapshot end() {
        return end;
    }

    /** The moment by which the game no longer plays as it was recorded, if there is one. */
    public OptionalLong firstMismatch() {
        return firstMismatch;
    }

    public ReplayPlayer at(long moment) {
        ReplayPlayer cursor = new ReplayPlayer(replay, marks.get((int)
                (Math.max(0, Math.min(moment, replay.length())) / BETWEEN_MARKS)));
        cursor.advanceTo(moment);
        return cursor;
    }

    /** The first lock after a moment, or the end. */
    public long lockAfter(long moment) {
        int found = Arrays.binarySearch(locks, moment);
        int index = found < 0 ? -found - 1 : found + 1;
        return index < locks.length ? locks[index] : replay.length();
    }

    /** The last lock before a moment, or the beginning. */
    public long lockBefore(long moment) {
        int found = Arrays.binarySearch(locks, moment);
        int index = (found < 0 ? -found - 1 : found) - 1;
        return index >= 0 ? locks[index] : 0;
    }
}
