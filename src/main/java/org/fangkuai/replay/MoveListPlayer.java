package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.GarbageQueue;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.stats.MatchStatistics;

/** Plays a {@link MoveList}. No piece is seen falling: each appears where it locked, at the time of its lock. */
final class MoveListPlayer implements Playback {
    /** The time reached, and how many moves each seat has played. */
    record Progress(long time, Map<Integer, Integer> played, MatchStatistics statistics) {}

    private final MoveList game;
    private final MatchState start;
    private Progress progress;

    MoveListPlayer(MoveList game, Progress progress) {
        this.game = game;
        this.start = game.gameStart().newMatch().state();
        this.progress = progress;
    }

    @Override
    public MatchState state() {
        return new MatchState(
                IntStream.range(0, game.seats().size()).mapToObj(this::board).toList());
    }

    @Override
    public MatchStatistics statistics() {
        return progress.statistics;
    }

    @Override
    public List<SeatEvent> advanceTo(long moment) {
        List<SeatEvent> events = new ArrayList<>();
        Map<Integer, Integer> played = new HashMap<>(progress.played);
        for (int seat = 0; seat < game.seats().size(); seat++) {
            List<PlayedMove> moves = game.moves(seat);
            int next = played.getOrDefault(seat, 0);
            for (; next < moves.size() && moves.get(next).lock().time() <= moment; next++) {
                events.add(new SeatEvent(seat, moves.get(next).lock()));
            }
            played.put(seat, next);
        }
        long time = Math.max(progress.time, Math.min(moment, game.length()));
        progress = new Progress(time, Map.copyOf(played), progress.statistics.after(events));
        return events;
    }

    @Override
    public Supplier<Playback> bookmark() {
        Progress now = progress;
        return () -> new MoveListPlayer(game, now);
    }

    @Override
    public OptionalLong firstMismatch() {
        return OptionalLong.empty();
    }

    private Snapshot board(int seat) {
        List<PlayedMove> moves = game.moves(seat);
        Snapshot first = start.board(seat);
        if (moves.isEmpty()) {
            return first;
        }
        int played = progress.played.getOrDefault(seat, 0);
        PlayedMove move = moves.get(Math.min(played, moves.size() - 1));
        boolean ended = played == moves.size();
        EditablePosition shown = EditablePosition.of(
                ended ? move.position().play(move.played()) : move.position(),
                ended ? move.countersAfter() : move.before().counters(),
                first.liveSettings());
        GarbageQueue incoming = GarbageQueue.of(ended ? 0 : move.before().incoming());
        Outcome outcome = move.wins() ? Outcome.FINISHED : Outcome.ENDED;
        return shown.beforeSpawn(progress.time, first.startsAt(), incoming, ended ? outcome : null);
    }
}
