package org.fangkuai.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.engine.Outcome;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Playback;
import org.fangkuai.replay.PlayedMove;

/**
 * How a round went for everyone in it.
 *
 * @param atMoves all boards at the start of each move of the first seat
 */
public record MatchCourse(List<MatchState> atMoves, MatchState end) {
    /** Plays a round through, which takes a while. A game without opponents has no course. */
    public static Optional<MatchCourse> of(GameRecord game, List<PlayedMove> moves) {
        Playback playback = game.playback();
        if (playback.state().seats() < 2) {
            return Optional.empty();
        }
        List<MatchState> states = new ArrayList<>();
        for (PlayedMove move : moves) {
            playback.advanceTo(move.before().game().time());
            states.add(playback.state());
        }
        playback.advanceTo(game.length());
        return Optional.of(new MatchCourse(List.copyOf(states), playback.state()));
    }

    /** The attack that the first seat has made so far. */
    public static int ownAttack(MatchState state) {
        return state.board(Playable.FIRST_SEAT).counters().attack();
    }

    public static int opponentsAttack(MatchState state) {
        return state.boards().stream()
                        .mapToInt(board -> board.counters().attack())
                        .sum()
                - ownAttack(state);
    }

    boolean isLost() {
        return end.board(Playable.FIRST_SEAT).outcome() == Outcome.LOST;
    }
}
