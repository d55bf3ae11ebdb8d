package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameStart;

/**
 * A game that another program played. It holds what happened on each board in place of the inputs, so playing it back
 * needs none of that program's rules.
 */
public record MoveList(List<BoardLog> seats) implements GameRecord {
    public MoveList {
        seats = List.copyOf(seats);
    }

    @Override
    public ReplayInfo info() {
        return seats.get(Playable.FIRST_SEAT).info();
    }

    @Override
    public GameStart gameStart() {
        return seats.get(Playable.FIRST_SEAT).gameStart();
    }

    @Override
    public long length() {
        return seats.stream().mapToLong(BoardLog::length).max().orElseThrow();
    }

    @Override
    public List<PlayedMove> moves(int seat) {
        return new BoardLogPlayer(seats.get(seat)).movesToTheEnd();
    }

    @Override
    public Playback playback() {
        return MoveListPlayer.atStart(this);
    }

    @Override
    public Optional<Replay> recording() {
        return Optional.empty();
    }

    @Override
    public boolean hasOtherSides() {
        return seats.size() > 1;
    }

    @Override
    public MoveList fromNextSeat() {
        List<BoardLog> rotated = new ArrayList<>(seats);
        Collections.rotate(rotated, -1);
        return new MoveList(rotated);
    }

    @Override
    public MoveList withFirstSeat(int seat) {
        List<BoardLog> reordered = new ArrayList<>(seats);
        reordered.add(Playable.FIRST_SEAT, reordered.remove(seat));
        return new MoveList(reordered);
    }
}
