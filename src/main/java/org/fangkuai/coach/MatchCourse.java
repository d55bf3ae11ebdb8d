package org.fangkuai.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Playback;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.ReplayFromSeat;

/**
 * How a round went for everyone in it.
 *
 * @param atMoves all boards at the start of each move of the first seat
 * @param received the garbage that a room's server sent to the first seat, if it had several opponents
 */
public record MatchCourse(List<MatchState> atMoves, MatchState end, Optional<List<Arrival>> received) {
    /** Rows of garbage, and when they arrived. */
    public record Arrival(long time, int rows) {}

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
        return Optional.of(new MatchCourse(List.copyOf(states), playback.state(), receivedIn(game)));
    }

    /** The attack that the first seat has made so far. */
    public static int ownAttack(MatchState state) {
        return state.board(Playable.FIRST_SEAT).counters().attack();
    }

    /** The attack against the first seat so far. Several opponents in a room also attack each other, which is left out. */
    public int opponentsAttack(MatchState state) {
        long now = state.board(Playable.FIRST_SEAT).time();
        return received.map(all -> all.stream()
                        .filter(each -> each.time <= now)
                        .mapToInt(Arrival::rows)
                        .sum())
                .orElseGet(() -> othersAttack(state));
    }

    private static Optional<List<Arrival>> receivedIn(GameRecord game) {
        int seat = game instanceof ReplayFromSeat other ? other.seat() : Playable.FIRST_SEAT;
        return game.recording()
                .filter(replay -> replay.entrants().size() > 2)
                .map(replay -> replay.inputs()
                        .flatMap(each -> each.seat() == seat && each.input() instanceof RefereeInput.Garbage garbage
                                ? Stream.of(new Arrival(each.time(), garbage.rows()))
                                : Stream.empty())
                        .toList());
    }

    private static int othersAttack(MatchState state) {
        return state.boards().stream()
                        .mapToInt(board -> board.counters().attack())
                        .sum()
                - ownAttack(state);
    }

    boolean isLost() {
        return end.board(Playable.FIRST_SEAT).outcome() == Outcome.LOST;
    }
}
