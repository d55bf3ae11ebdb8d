package org.fangkuai.replay;

import java.util.List;
import java.util.Optional;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.LeaderboardKey;

/**
 * A played game, as the viewer and the coach use it. Both look at its first seat. It is a {@link Replay}, which has
 * every input, a {@link ReplayFromSeat}, or a {@link MoveList}, which has only what happened on each board.
 */
public sealed interface GameRecord permits Replay, ReplayFromSeat, MoveList {
    ReplayInfo info();

    GameStart gameStart();

    /** The time that the game reached. */
    long length();

    /** The moves of one seat. For a long replay this takes a while. */
    List<PlayedMove> moves(int seat);

    /** Returns a playback at time 0. */
    Playback playback();

    /** The replay that this game comes from, or empty if its inputs are unknown. */
    Optional<Replay> recording();

    /** Whether the game can be seen from each of several seats. */
    boolean hasOtherSides();

    /** Returns the same game with one seat moved to the front, or this game if it has no other sides. */
    GameRecord withFirstSeat(int seat);

    /** Returns the game from the side of the next player. Repeating this visits every player. */
    GameRecord fromNextSeat();

    /** Who played each seat of a round in a room. Any other game has none. */
    default List<Entrant> entrants() {
        return List.of();
    }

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
