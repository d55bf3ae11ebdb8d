package org.fangkuai.history;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.match.MatchRound;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.Seats;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.Figures;
import org.fangkuai.replay.Replay;

/**
 * How a match stood after one of its rounds.
 *
 * @param number counted from 1, or 0 for a round from before matches were stored
 * @param wins the rounds that each player has won, beginning with the player whose game this is
 * @param matchEnding whether that player has won or lost the match; it is abandoned as long as it is not decided
 * @param opponents their names, if the game was imported
 * @param entrants everyone in a round in a room, in the order of the wins
 */
public record RoundResult(
        long match,
        int number,
        List<Integer> wins,
        Ending matchEnding,
        List<String> opponents,
        List<Entrant> entrants) {

    public RoundResult {
        wins = List.copyOf(wins);
        opponents = List.copyOf(opponents);
        entrants = List.copyOf(entrants);
    }

    /** Whether the round is known to be part of a match. An older round stands alone. */
    public boolean isNumbered() {
        return number > 0;
    }

    /** The player's place in a round in a room, unless it was cut short. */
    public Optional<Integer> place() {
        return entrants.stream().findFirst().filter(Entrant::isPlaced).map(Entrant::place);
    }

    /** The player's place in the match so far: by the rounds won, and then by the places in this round. */
    public Optional<Integer> placeInMatch() {
        Comparator<Integer> bestFirst = Comparator.comparing((Integer seat) -> -wins.get(seat))
                .thenComparing(seat -> entrants.get(seat).place());
        return place().map(any -> 1
                + (int) IntStream.range(0, entrants.size())
                        .filter(seat -> bestFirst.compare(seat, Playable.FIRST_SEAT) < 0)
                        .count());
    }

    static RoundResult of(Replay replay, Figures figures, Ending ending) {
        Seats seats = replay.gameStart().setup().spec().seats();
        MatchRound round = replay.info().roundOrFirst(seats.count());
        List<Integer> wins = round.next(figures.winners()).winsBefore();
        long match = OwnMatch.idOf(replay);
        if (replay.info().round().isEmpty()) {
            return new RoundResult(match, 0, wins, ending, List.of(), replay.entrants());
        }

        boolean decided = figures.givenUp() || Collections.max(wins) >= seats.firstTo();
        Ending ofMatch = decided ? endingOf(ending == Ending.FINISHED) : Ending.ABANDONED;
        return new RoundResult(match, round.number(), wins, ofMatch, List.of(), replay.entrants());
    }

    /** The last round that can be shown stands for the whole file, so it also counts the refused rounds after it. */
    static RoundResult of(ReplayFile file, long match, int index, Player player) {
        List<Round> rounds = file.rounds();
        boolean last = rounds.stream()
                .skip(index + 1L)
                .noneMatch(round ->
                        round instanceof Round.Played && round.players().contains(player));
        ReplayFile sofar =
                last ? file : new ReplayFile(file.source(), file.playedAt(), file.kind(), rounds.subList(0, index + 1));
        List<Player> others =
                file.players().stream().filter(other -> !other.equals(player)).toList();
        boolean level = file.winners().size() != 1
                && (file.winners().isEmpty() || file.winners().contains(player));
        return new RoundResult(
                match,
                index + 1,
                Stream.concat(Stream.of(player), others.stream())
                        .map(sofar::score)
                        .toList(),
                last && !level ? endingOf(file.winners().contains(player)) : Ending.ABANDONED,
                others.stream().map(Player::name).toList(),
                List.of());
    }

    private static Ending endingOf(boolean won) {
        return won ? Ending.FINISHED : Ending.LOST;
    }
}
