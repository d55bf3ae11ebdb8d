package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.fangkuai.engine.Event;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.stats.MatchStatistics;

/** Plays all boards of a {@link MoveList} side by side. */
final class MoveListPlayer implements Playback {
    private final List<BoardLogPlayer> boards;
    private MatchStatistics statistics;

    private MoveListPlayer(List<BoardLogPlayer> boards, MatchStatistics statistics) {
        this.boards = boards;
        this.statistics = statistics;
    }

    static MoveListPlayer atStart(MoveList game) {
        return new MoveListPlayer(game.seats().stream().map(BoardLogPlayer::new).toList(), MatchStatistics.NONE);
    }

    @Override
    public MatchState state() {
        return new MatchState(boards.stream().map(BoardLogPlayer::snapshot).toList());
    }

    @Override
    public MatchStatistics statistics() {
        return statistics;
    }

    @Override
    public List<SeatEvent> advanceTo(long moment) {
        List<SeatEvent> events = new ArrayList<>();
        for (int seat = 0; seat < boards.size(); seat++) {
            for (Event event : boards.get(seat).advanceTo(moment)) {
                events.add(new SeatEvent(seat, event));
            }
        }
        statistics = statistics.after(events);
        return events;
    }

    @Override
    public Supplier<Playback> bookmark() {
        MoveListPlayer now = copy();
        return now::copy;
    }

    @Override
    public OptionalLong firstMismatch() {
        return OptionalLong.empty();
    }

    private MoveListPlayer copy() {
        return new MoveListPlayer(boards.stream().map(BoardLogPlayer::new).toList(), statistics);
    }
}
