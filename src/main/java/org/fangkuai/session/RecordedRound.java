package org.fangkuai.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.match.MatchRound;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;

/** A round that can be watched, with its number and the score at which it began. */
public record RecordedRound(GameRecord game, MatchRound place) {

    /** Returns a replay as a round, if it names its match. */
    public static Optional<RecordedRound> of(GameRecord game) {
        return game.info().round().map(place -> new RecordedRound(game, place));
    }

    /** Returns the rounds of a match that can be shown. The given player has the first seat in those that have other sides. */
    public static List<RecordedRound> allOf(ReplayFile file, Optional<Player> first) {
        List<RecordedRound> rounds = new ArrayList<>();
        Map<Player, Integer> wins = new HashMap<>();
        for (int index = 0; index < file.rounds().size(); index++) {
            Round round = file.rounds().get(index);
            if (round instanceof Round.Played played) {
                List<Integer> before = round.players().stream()
                        .map(player -> wins.getOrDefault(player, 0))
                        .toList();
                MatchRound place = played.game().info().round().orElse(new MatchRound(0, index + 1, before));
                rounds.add(new RecordedRound(played.game(), place)
                        .withFirstSeat(first.map(round.players()::indexOf).orElse(0)));
            }
            round.winners().forEach(seat -> wins.merge(round.players().get(seat), 1, Integer::sum));
        }
        return List.copyOf(rounds);
    }

    /** Returns the rounds of a match, as the player of one of its games saw them. */
    public static List<RecordedRound> seenFrom(ReplayFile file, long game) {
        return allOf(
                file,
                file.games().stream()
                        .filter(each -> each.round() instanceof Round.Played played
                                && played.game() instanceof MoveList list
                                && list.seats().get(each.seat()).info().id() == game)
                        .map(NumberedGame::player)
                        .findFirst());
    }

    /** The same round with the next player in the first seat, if it has another side to show. */
    public RecordedRound fromNextSeat() {
        List<Integer> wins = new ArrayList<>(place.winsBefore());
        Collections.rotate(wins, -1);
        return game.hasOtherSides() ? with(game.fromNextSeat(), wins) : this;
    }

    /** The same round from the side of a room's member. If they sat it out, it is seen from that of the replay's player. */
    public RecordedRound seenBy(Entrant member) {
        GameRecord own = game.recording().orElseThrow();
        return with(
                own.withFirstSeat(Entrant.seatOf(member.id(), own.entrants()).orElse(Playable.FIRST_SEAT)),
                place.winsBefore());
    }

    private RecordedRound withFirstSeat(int seat) {
        if (seat > 0 && game.hasOtherSides()) {
            List<Integer> wins = new ArrayList<>(place.winsBefore());
            wins.add(Playable.FIRST_SEAT, wins.remove(seat));
            return with(game.withFirstSeat(seat), wins);
        }
        return this;
    }

    /** A replay knows its own score, in its own order of seats. */
    private RecordedRound with(GameRecord reordered, List<Integer> wins) {
        return of(reordered)
                .orElseGet(() -> new RecordedRound(reordered, new MatchRound(place.match(), place.number(), wins)));
    }
}
