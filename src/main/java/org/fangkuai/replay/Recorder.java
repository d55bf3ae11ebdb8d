package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.match.Match;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.mode.GameStart;
import org.fangkuai.stats.MatchStatistics;
import org.fangkuai.stats.StatisticsTracker;

/** A match that records its inputs. When it reaches a replay's length or size limit, it ends the game. */
public final class Recorder implements Playable {
    private static final int LOCKS_PER_CHECK = 10;

    /** Room for the entries that end the game. */
    private static final int SPARE_ENTRIES = 1000;

    private final ReplayInfo info;
    private final GameStart gameStart;
    private final Match match;
    private final List<Entry> entries;
    private boolean ranked = true;
    private StatisticsTracker tracker;
    private int locksSinceCheck;

    public Recorder(ReplayInfo info, GameStart gameStart) {
        this(
                info,
                gameStart,
                gameStart.newMatch(),
                StatisticsTracker.atStart(gameStart.setup().spec().undoLimit()),
                List.of());
    }

    private Recorder(
            ReplayInfo info, GameStart gameStart, Match match, StatisticsTracker tracker, List<Entry> entries) {
        this.info = info;
        this.gameStart = gameStart;
        this.match = match;
        this.tracker = tracker;
        this.entries = new ArrayList<>(entries);
    }

    /** Resumes an unfinished game by replaying it to where it stopped, which takes a while for a long game. */
    public static Recorder resume(Replay replay) {
        ReplayPlayer player = ReplayPlayer.atStart(replay);
        Match match = player.skipToTheEnd();
        // If the game ends earlier than its recording does, the entries after its end are dropped.
        List<Entry> entries = replay.entries().stream()
                .takeWhile(entry -> entry.time() <= match.time())
                .toList();
        Recorder recorder = new Recorder(replay.info(), replay.gameStart(), match, player.tracker(), entries);
        recorder.ranked = replay.ranked();
        return recorder;
    }

    public ReplayInfo info() {
        return info;
    }

    public GameStart gameStart() {
        return gameStart;
    }

    @Override
    public MatchState state() {
        return match.state();
    }

    @Override
    public long time() {
        return match.time();
    }

    public MatchStatistics statistics() {
        return tracker.statistics();
    }

    @Override
    public boolean isOver() {
        return match.isOver();
    }

    public boolean isRanked() {
        return ranked;
    }

    public void unrank() {
        ranked = false;
    }

    @Override
    public List<SeatEvent> advanceTo(long until) {
        List<SeatEvent> events = new ArrayList<>(track(match.advanceTo(Math.min(until, Replay.LONGEST))));
        if (until > Replay.LONGEST) {
            events.addAll(end());
        }
        return events;
    }

    @Override
    public List<SeatEvent> apply(long timestamp, int seat, Input input) {
        List<SeatEvent> events = advanceTo(timestamp);
        if (!isOver()) {
            events.addAll(entries.size() < Replay.MAX_ENTRIES - SPARE_ENTRIES ? record(timestamp, seat, input) : end());
        }
        return events;
    }

    /** Ends the game now. The seats give up in their order, until the match is over. */
    public List<SeatEvent> end() {
        List<SeatEvent> events = new ArrayList<>();
        for (int seat = 0; !isOver(); seat++) {
            events.addAll(record(time(), seat, new PlayerInput.End()));
        }
        return events;
    }

    /** Returns a replay of the game so far, which can be resumed later. */
    public Replay partialReplay() {
        return new Replay(info, gameStart, ranked, entries, time(), null);
    }

    /** Returns the final replay, with a summary, of a game that has ended or is being abandoned. */
    public Replay finalReplay() {
        return finalReplay(List.of());
    }

    Replay finalReplay(List<Entrant> entrants) {
        List<Entry> all = new ArrayList<>(entries);
        all.add(check());
        Summary summary =
                Summary.of(gameStart.setup().spec(), state(), statistics().of(FIRST_SEAT), entrants);
        return new Replay(info, gameStart, ranked, all, time(), entrants, summary);
    }

    /** Applies the input before recording it, so that an input which the match refuses is not recorded. */
    private List<SeatEvent> record(long timestamp, int seat, Input input) {
        List<SeatEvent> events = match.apply(timestamp, seat, input);
        entries.add(new Entry.Stamped(timestamp, seat, input));
        return track(events);
    }

    private List<SeatEvent> track(List<SeatEvent> events) {
        tracker = tracker.after(events);
        for (SeatEvent each : events) {
            locksSinceCheck += each.seat() == FIRST_SEAT && each.event() instanceof Event.Locked ? 1 : 0;
        }
        if (locksSinceCheck >= LOCKS_PER_CHECK) {
            locksSinceCheck = 0;
            entries.add(check());
        }
        return events;
    }

    private Entry check() {
        return new Entry.Check(time(), StateHash.of(match.state()));
    }
}
