package org.fangkuai.replay;

import java.util.List;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.LeaderboardKey;

/**
 * A game that has been played, as the viewer and the coach take it. It is either a {@link Replay} of ours, which has
 * every input, or a {@link MoveList}, which has only where and when each piece locked.
 */
public sealed interface GameRecord permits Replay, MoveList {
    ReplayInfo info();

    GameStart gameStart();

    /** The time that the game reached. */
    long length();

    /** The moves of one seat. For a long replay this takes a while. */
    List<PlayedMove> moves(int seat);

    /** A playback that stands at time 0. */
    Playback playback();

    /** The moves of the first seat. */
    default List<PlayedMove> moves() {
        return moves(Playable.FIRST_SEAT);
    }

    /** The games that this one is compared with. */
    default LeaderboardKey category() {
        return gameStart().setup().category(gameStart().setup().difficulty());
    }
}
