package org.fangkuai.exchange.imported;

import java.util.List;
import java.util.Optional;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** One round of a match, or the only one of a solo game. */
public sealed interface Round {
    /** Returns a round that was played in a room. */
    static Round inRoom(Replay replay) {
        List<Player> players = replay.entrants().stream()
                .map(entrant -> new Player(Integer.toString(entrant.id()), entrant.plainName()))
                .toList();
        return new Played(players, Entrant.winners(replay.entrants()), replay);
    }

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

    /** Returns who played a seat of a round in a room, with their place. Any other round has nobody. */
    default Optional<Entrant> entrant(int seat) {
        return this instanceof Played played
                ? played.game().entrants().stream().skip(seat).findFirst()
                : Optional.empty();
    }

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
