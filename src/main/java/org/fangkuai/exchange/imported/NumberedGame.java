package org.fangkuai.exchange.imported;

import java.util.List;
import java.util.Optional;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.PlayedMove;

/**
 * One player's round.
 *
 * @param number counted from 1, round by round, and within a round seat by seat
 * @param roundNumber counted from 1
 */
public record NumberedGame(int number, int roundNumber, Round round, int seat) {
    public Player player() {
        return round.players().get(seat);
    }

    public boolean isWon() {
        return round.winners().contains(seat);
    }

    /** The place that a room's server gave this player. Other games have none, and nor has a round that was cut short. */
    public Optional<Integer> place() {
        return round.entrant(seat).filter(Entrant::isPlaced).map(Entrant::place);
    }

    /** The mode and the handling with which this player played. It throws as {@link Round#game} does. */
    public GameSetup setup() {
        return round.game().hasOtherSides()
                ? round.game().withFirstSeat(seat).gameStart().setup()
                : round.game().gameStart().setup().ofSeat(seat);
    }

    /** This player's board when the round was over. It throws as {@link Round#game} does. */
    public Snapshot end() {
        return round.game().end().state().board(seat);
    }

    /** This player's moves. It throws as {@link Round#game} does. */
    public List<PlayedMove> moves() {
        return round.game().moves(seat);
    }
}
