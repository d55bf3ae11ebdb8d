package org.fangkuai.session.result;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Playback;
import org.fangkuai.rules.Time;

/**
 * What playing a game through reveals.
 *
 * @param totals those of the first seat
 * @param paces the pace of each seat
 * @param clears the first seat's clears, from singles to spins, without the kinds that it did not have
 */
public record GameTrace(Totals totals, List<Pace> paces, List<Clears> clears) {
    private static final long STRIDE = 5 * Time.SECOND;

    /** How many clears of a kind there were, and how many lines they cleared together. */
    public record Clears(ClearKind kind, int count, int lines) {
        private Clears plus(Clears other) {
            return new Clears(kind, count + other.count, lines + other.lines);
        }
    }

    /** Takes a while for a long game. If the thread is interrupted, it gives up with a {@link CancellationException}. */
    public static GameTrace of(GameRecord game) {
        Playback playback = game.playback();
        long start = playback.state().board(Playable.FIRST_SEAT).startsAt();
        List<Deque<Event.Locked>> locks = Stream.<Deque<Event.Locked>>generate(ArrayDeque::new)
                .limit(playback.state().seats())
                .toList();
        for (long moment = 0; moment < game.length() + STRIDE; moment += STRIDE) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            for (SeatEvent each : playback.advanceTo(moment)) {
                if (each.event() instanceof Event.Locked lock) {
                    locks.get(each.seat()).addLast(lock);
                } else if (each.event() instanceof Event.Undone) {
                    locks.get(each.seat()).removeLast();
                }
            }
        }
        Snapshot end = playback.state().board(Playable.FIRST_SEAT);
        return new GameTrace(
                new Totals(end, playback.statistics().of(Playable.FIRST_SEAT)),
                locks.stream()
                        .map(seat -> new Pace(
                                seat.stream().map(lock -> lock.time() - start).toList()))
                        .toList(),
                clearsOf(locks.get(Playable.FIRST_SEAT)));
    }

    private static List<Clears> clearsOf(Collection<Event.Locked> locks) {
        Map<ClearKind, Clears> clears = new EnumMap<>(ClearKind.class);
        locks.stream()
                .map(Event.Locked::clear)
                .filter(clear -> clear.lines() > 0)
                .forEach(clear -> {
                    ClearKind kind = ClearKind.of(clear);
                    clears.merge(kind, new Clears(kind, 1, clear.lines()), Clears::plus);
                });
        return List.copyOf(clears.values());
    }

    public Pace ownPace() {
        return paces.get(Playable.FIRST_SEAT);
    }
}
