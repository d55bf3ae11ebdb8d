package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Match;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.match.Referee;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.MatchStatistics;
import org.fangkuai.stats.StatisticsTracker;

/** Plays a {@link Replay} by feeding its inputs to the engine, and compares the result with its hashes. */
public final class ReplayPlayer implements Playback {
    private final Replay replay;
    private final Referee referee;
    private final Match match;
    private StatisticsTracker tracker;
    private int next;
    private long reached;
    private OptionalLong firstMismatch = OptionalLong.empty();

    private ReplayPlayer(Replay replay, Referee referee, MatchState state, StatisticsTracker tracker, int next) {
        this.replay = replay;
        this.referee = referee;
        this.match = new Match(state, referee);
        this.tracker = tracker;
        this.next = next;
    }

    static ReplayPlayer atStart(Replay replay) {
        Match match = replay.gameStart().newMatch();
        ModeSpec spec = replay.gameStart().setup().spec();
        StatisticsTracker tracker = StatisticsTracker.atStart(spec.undoLimit()).after(match.advanceTo(0));
        return new ReplayPlayer(replay, spec.seats().referee(), match.state(), tracker, 0);
    }

    @Override
    public MatchState state() {
        return match.state();
    }

    @Override
    public MatchStatistics statistics() {
        return tracker.statistics();
    }

    StatisticsTracker tracker() {
        return tracker;
    }

    @Override
    public List<SeatEvent> advanceTo(long moment) {
        reached = Math.min(moment, replay.length());
        List<SeatEvent> events = new ArrayList<>();
        while (nextEntryTime() <= reached) {
            events.addAll(playNextEntry());
        }
        events.addAll(match.advanceTo(reached));
        tracker = tracker.after(events);
        return events;
    }

    @Override
    public Supplier<Playback> bookmark() {
        MatchState state = match.state();
        StatisticsTracker tracked = tracker;
        int entry = next;
        return () -> new ReplayPlayer(replay, referee, state, tracked, entry);
    }

    @Override
    public OptionalLong firstMismatch() {
        return firstMismatch.isEmpty() && reached == replay.length() && !endsAsRecorded()
                ? OptionalLong.of(reached)
                : firstMismatch;
    }

    /** Plays to the end, and returns the match as it then stands. */
    Match skipToTheEnd() {
        skipTo(replay.length());
        return match;
    }

    /** Plays to the end one step at a time, to capture the moment when the player first saw each move's position. Moves that were taken back are left out. */
    List<PlayedMove> movesToTheEnd(int seat) {
        List<PlayedMove> moves = new ArrayList<>();
        Snapshot seen = match.board(seat);
        while (!match.isOver() && Math.min(nextEntryTime(), match.due()) <= replay.length()) {
            boolean looksAgain = seen.falling() == null;
            for (Event event : SeatEvent.of(seat, step())) {
                if (event instanceof Event.Locked lock) {
                    boolean wins = match.board(seat).outcome() == Outcome.FINISHED;
                    MoveStart before = new MoveStart(seen);
                    moves.add(new PlayedMove(
                            moves.size() + 1,
                            before,
                            lock,
                            statistics().of(seat).finesse(),
                            wins));
                } else if (event instanceof Event.Undone) {
                    moves.remove(moves.size() - 1);
                }
                looksAgain |= changesWhatIsSeen(event, seen);
            }
            seen = looksAgain ? match.board(seat) : seen;
        }
        return List.copyOf(moves);
    }

    /**
     * Whether an event gives the player new information. A hold does so only if it brings in a piece that was not in
     * the previews.
     */
    private static boolean changesWhatIsSeen(Event event, Snapshot seen) {
        return event instanceof Event.Locked
                || event instanceof Event.GarbageRose
                || event instanceof Event.BoardEmptied
                || event instanceof Event.Undone
                || (event instanceof Event.Held && seen.position().alternative().isEmpty());
    }

    /** Plays the next entry, or the next due action if that comes first. */
    private List<SeatEvent> step() {
        List<SeatEvent> events = nextEntryTime() < match.due() ? playNextEntry() : match.advanceTo(match.due());
        tracker = tracker.after(events);
        return events;
    }

    private long nextEntryTime() {
        return next < replay.entries().size() ? replay.entries().get(next).time() : Time.NEVER;
    }

    private List<SeatEvent> playNextEntry() {
        Entry entry = replay.entries().get(next++);
        if (entry instanceof Entry.Stamped stamped) {
            return match.apply(stamped.time(), stamped.seat(), stamped.input());
        }
        List<SeatEvent> events = match.advanceTo(entry.time());
        if (firstMismatch.isEmpty() && ((Entry.Check) entry).hash() != StateHash.of(match.state())) {
            firstMismatch = OptionalLong.of(entry.time());
        }
        return events;
    }

    private boolean endsAsRecorded() {
        ModeSpec spec = replay.gameStart().setup().spec();
        Summary recorded = replay.summary();
        return recorded == null
                || recorded.withoutFigures()
                        .equals(Summary.of(spec, match.state(), statistics().of(Playable.FIRST_SEAT), replay.entrants())
                                .withoutFigures());
    }
}
