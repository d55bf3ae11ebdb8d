package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.rules.Time;

/** Plays a game through once and keeps bookmarks, so that seeking to any moment is fast. */
public final class SeekIndex {
    private static final long BETWEEN_BOOKMARKS = 2 * Time.SECOND;

    private final GameRecord game;
    private final List<Supplier<Playback>> bookmarks = new ArrayList<>();
    private final long[] locks;
    private final Snapshot end;
    private final OptionalLong firstMismatch;

    public SeekIndex(GameRecord game) {
        this.game = game;
        Playback playback = game.playback();
        LongStream.Builder lockTimes = LongStream.builder();
        for (long moment = 0; moment < game.length() + BETWEEN_BOOKMARKS; moment += BETWEEN_BOOKMARKS) {
            for (Event event : SeatEvent.of(Playable.FIRST_SEAT, playback.advanceTo(moment))) {
                if (event instanceof Event.Locked lock) {
                    lockTimes.add(lock.time());
                }
            }
            bookmarks.add(playback.bookmark());
        }
        locks = lockTimes.build().distinct().toArray();
        end = playback.state().board(Playable.FIRST_SEAT);
        firstMismatch = playback.firstMismatch();
    }

    public GameRecord game() {
        return game;
    }

    /** The first seat's board at the end. */
    public Snapshot end() {
        return end;
    }

    /** The moment by which the game no longer plays as it was recorded, if there is one. */
    public OptionalLong firstMismatch() {
        return firstMismatch;
    }

    public Playback at(long moment) {
        long within = Math.max(0, Math.min(moment, game.length()));
        Playback playback = bookmarks.get((int) (within / BETWEEN_BOOKMARKS)).get();
        playback.advanceTo(within);
        return playback;
    }

    /** The time of the first seat's next lock after a moment, or else the end. */
    public long lockAfter(long moment) {
        int found = Arrays.binarySearch(locks, moment);
        int index = found < 0 ? -found - 1 : found + 1;
        return index < locks.length ? locks[index] : game.length();
    }

    /** Returns the time of the first seat's last lock before a moment, or 0 if there is none. */
    public long lockBefore(long moment) {
        int found = Arrays.binarySearch(locks, moment);
        int index = (found < 0 ? -found - 1 : found) - 1;
        return index >= 0 ? locks[index] : 0;
    }
}
