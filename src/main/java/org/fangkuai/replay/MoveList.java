package org.fangkuai.replay;

import java.util.List;
import java.util.Map;
import org.fangkuai.mode.GameStart;
import org.fangkuai.stats.MatchStatistics;

/**
 * A game that is known only by its moves, such as one that another program played.
 *
 * @param seats the moves of each seat, in order
 */
public record MoveList(ReplayInfo info, GameStart gameStart, List<List<PlayedMove>> seats, long length)
        implements GameRecord {

    public MoveList {
        seats = seats.stream().map(List::copyOf).toList();
    }

    @Override
    public List<PlayedMove> moves(int seat) {
        return seats.get(seat);
    }

    @Override
    public Playback playback() {
        return new MoveListPlayer(this, new MoveListPlayer.Progress(0, Map.of(), MatchStatistics.NONE));
    }
}
