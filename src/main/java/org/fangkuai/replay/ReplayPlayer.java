package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Match;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Statistics;

/** A replay being played again. It only moves forward; a {@link SeekIndex} gives a new one for any moment. */
public final class ReplayPlayer {
    /** Long stretches are played in steps, so that their events need not all be held at once. */
    private static final long STRIDE = 10 * Time.SECOND;

    /** All that a cursor needs to go on from a moment. */
    record Mark(Match.State game, Statistics statistics, int next) {}

    private final Replay replay;
    private final Match game;
    private Statistics statistics;
    private int next;
    private OptionalLong firstMismatch = OptionalLong.empty();

    ReplayPlayer(Replay replay, Mark from) {
        this.replay = replay;
        game = new Match(from.game());
        statistics = from.statistics();
        next = from.next();
    }

    static ReplayPlayer atStart(Replay replay) {
        Match game = replay.gameStart().newMatch();
        Statistics statistics = Statistics.NONE.after(game.advanceTo(0));
        return new ReplayPlayer(replay, new Mark(game.state(), statistics, 0));
    }

    public Snapshot game() {
        return game.snapshot();
    }

    public Match.State state() {
        return game.state();
    }

    public Statistics statistics() {
        return statistics;
    }

    /** Plays all up to a moment, the inputs stamped with it included. */
    public List<Event> advanceTo(long moment) {
        long until = Math.min(moment, replay.length());
        List<Event> events = new ArrayList<>();
        for (; next < replay.entries().size() && replay.entries().get(next).time() <= until; next++) {
            events.addAll(play(replay.entries().get(next)));
        }
        events.addAll(game.advanceTo(until));
        statistics = statistics.after(events);
        return events;
    }

    boolean hasMore() {
        return !game.isOver() && (next < replay.entries().size() || game.due() <= replay.length());
    }

    /** Plays the next entry, or else what falls due before it. */
    List<Event> step() {
        List<Event> events =
                next < replay.entries().size() && replay.entries().get(next).time() < game.due()
                        ? play(replay.entries().get(next++))
                        : game.advanceTo(game.due());
        statistics = statistics.after(events);
        return events;
    }

    void skipTo(long moment) {
        for (long reached = game.time() + STRIDE; reached < moment; reached += STRIDE) {
            advanceTo(reached);
        }
        advanceTo(moment);
    }

    Mark mark() {
        return new Mark(game.state(), statistics, next);
    }

    OptionalLong firstMismatch() {
        return firstMismatch;
    }

    private List<Event> play(Entry entry) {
        if (entry instanceof Entry.Stamped stamped) {
            return game.apply(stamped.time(), stamped.input());
        }
        List<Event> events = game.advanceTo(entry.time());
        if (firstMismatch.isEmpty() && ((Entry.Check) entry).hash() != StateHash.of(game.state())) {
            firstMismatch = OptionalLong.of(entry.time());
        }
        return events;
    }
}
