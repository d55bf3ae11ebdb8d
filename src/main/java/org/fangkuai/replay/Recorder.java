package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Playable;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Match;
import org.fangkuai.mode.GameStart;
import org.fangkuai.stats.Statistics;

/** A game that writes down what is done to it. At the limits of a replay it ends the game. */
public final class Recorder implements Playable {
    private static final int LOCKS_PER_CHECK = 10;
    private static final int ENTRIES_TO_CLOSE = 1000;

    private final ReplayInfo info;
    private final GameStart gameStart;
    private final Match game;
    private final List<Entry> entries;
    private boolean ranked;
    private Statistics statistics;
    private long time;
    private int locksSinceCheck;

    public Recorder(ReplayInfo info, GameStart gameStart) {
        this(info, gameStart, gameStart.newMatch(), Statistics.NONE, List.of());
        ranked = true;
    }

    private Recorder(ReplayInfo info, GameStart gameStart, Match game, Statistics statistics, List<Entry> entries) {
        this.info = info;
        this.gameStart = gameStart;
        this.game = game;
        this.statistics = statistics;
        this.entries = new ArrayList<>(entries);
    }

    /** Plays an unfinished game to where it stopped, which takes a while for a long one. */
    public static Recorder continuing(Replay replay) {
        ReplayPlayer cursor = ReplayPlayer.atStart(replay);
        cursor.skipTo(replay.length());
        Recorder recorder = new Recorder(
                replay.info(), replay.gameStart(), new Match(cursor.state()), cursor.statistics(), replay.entries());
        recorder.ranked = replay.ranked();
        recorder.time = replay.length();
        return recorder;
    }

    public GameStart gameStart() {
        return gameStart;
    }

    @Override
    public Snapshot snapshot() {
        return game.snapshot();
    }

    public Match.State state() {
        return game.state();
    }

    public Statistics statistics() {
        return statistics;
    }

    public boolean isOver() {
        return game.isOver();
    }

    public boolean isRanked() {
        return ranked;
    }

    public void unrank() {
        ranked = false;
    }

    @Override
    public List<Event> advanceTo(long until) {
        if (until > Replay.LONGEST) {
            return apply(Replay.LONGEST, new Input.End());
        }
        return game.isOver() ? List.of() : note(game.advanceTo(until));
    }

    @Override
    public List<Event> apply(long stamp, Input wanted) {
        List<Event> events = new ArrayList<>(advanceTo(stamp));
        if (!game.isOver()) {
            Input input = entries.size() < Replay.MAX_ENTRIES - ENTRIES_TO_CLOSE ? wanted : new Input.End();
            entries.add(new Entry.Stamped(time, input));
            events.addAll(note(game.apply(time, input)));
        }
        return events;
    }

    /** The game so far, to go on with later. */
    public Replay soFar() {
        return new Replay(info, gameStart, ranked, entries, time, null);
    }

    /** The game as it ended, or as it is dropped. */
    public Replay closed() {
        Snapshot end = game.snapshot();
        List<Entry> all = new ArrayList<>(entries);
        all.add(new Entry.Check(time, StateHash.of(game.state())));
        return new Replay(
                info, gameStart, ranked, all, time, Summary.of(gameStart.setup().spec(), end, statistics));
    }

    private List<Event> note(List<Event> events) {
        time = game.time();
        statistics = statistics.after(events);
        for (Event event : events) {
            locksSinceCheck += event instanceof Event.Locked ? 1 : 0;
        }
        if (locksSinceCheck >= LOCKS_PER_CHECK) {
            locksSinceCheck = 0;
            entries.add(new Entry.Check(time, StateHash.of(game.state())));
        }
        return events;
    }
}
