package org.fangkuai.replay;

import java.util.List;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.LeaderboardKey;

/**
 * A played game, as the viewer and the coach use it. It is either a {@link Replay}, which has every input, or a
 * {@link MoveList}, which has only what happened on each board.
 */
public sealed interface GameRecord permits Replay, MoveList {
    ReplayInfo info();

    GameStart gameStart();

    /** The time that the game reached. */
    long length();

    /** The moves of one seat. For a long replay this takes a while. */
    List<PlayedMove> moves(int seat);

    /** Returns a playback at time 0. */
    Playback playback();

    /** Returns a playback that has reached the end. For a long game this takes a while. */
    default Playback end() {
        Playback playback = playback();
        playback.skipTo(length());
        return playback;
    }

    /** The moves of the first seat. */
    default List<PlayedMove> moves() {
        return moves(Playable.FIRST_SEAT);
    }

    /** Returns the leaderboard that this game belongs to. */
    default LeaderboardKey category() {
        return gameStart().setup().category(gameStart().setup().difficulty());
    }
}
