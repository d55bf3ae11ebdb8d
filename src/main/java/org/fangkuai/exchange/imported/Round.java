package org.fangkuai.exchange.imported;

import java.util.List;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** One round of a match, or the only one of a solo game. */
public sealed interface Round {
    /** Who played each seat. The order may change from round to round. */
    List<Player> players();

    /** The seats that won. A refused round has them too, so that the match's score stays right. */
    List<Integer> winners();

    /**
     * Returns all boards of the round.
     *
     * @throws BadInputException with the reason, if the round was refused
     */
    GameRecord game();

    /** A round that can be shown. A game from another program is always a {@link MoveList}. */
    record Played(List<Player> players, List<Integer> winners, GameRecord game) implements Round {
        public Played {
            players = List.copyOf(players);
            winners = List.copyOf(winners);
        }
    }

    /** A round that cannot be shown as it was played. */
    record Refused(List<Player> players, List<Integer> winners, Message reason) implements Round {
        public Refused {
            players = List.copyOf(players);
            winners = List.copyOf(winners);
        }

        @Override
        public GameRecord game() {
            throw new BadInputException(reason);
        }
    }
}
