package org.fangkuai.exchange.imported;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.Seats;
import org.fangkuai.mode.builtin.GameKind;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/**
 * The games of one file or pasted code. At least one of its rounds can be shown.
 *
 * @param playedAt in milliseconds since 1970, or 0 if the file does not say
 * @param kind empty for a Fangkuai replay, whose mode says more
 */
public record ReplayFile(Source source, long playedAt, Optional<GameKind> kind, List<Round> rounds) {
    public ReplayFile {
        rounds = List.copyOf(rounds);
    }

    /** A Fangkuai replay, which has one round. Unless it was played in a room, it names only its first player. */
    public static ReplayFile of(Replay replay) {
        Round round = replay.entrants().isEmpty() ? playedHere(replay) : Round.inRoom(replay);
        return new ReplayFile(Source.FANGKUAI, replay.info().playedAt(), Optional.empty(), List.of(round));
    }

    /** Everyone who played, in the order of their first games. */
    public List<Player> players() {
        return rounds.stream()
                .flatMap(round -> round.players().stream())
                .distinct()
                .toList();
    }

    /** Every game, including those of refused rounds, so that a refusal changes no game's number. */
    public List<NumberedGame> games() {
        List<NumberedGame> games = new ArrayList<>();
        for (int index = 0; index < rounds.size(); index++) {
            Round round = rounds.get(index);
            for (int seat = 0; seat < round.players().size(); seat++) {
                games.add(new NumberedGame(games.size() + 1, index + 1, round, seat));
            }
        }
        return List.copyOf(games);
    }

    /** Returns the game with a number, and refuses a number that the file does not have. */
    public NumberedGame game(int number) {
        List<NumberedGame> games = games();
        if (number < 1 || number > games.size()) {
            throw new BadInputException("error.import.noSuchGame", Integer.toString(number), games.size());
        }
        return games.get(number - 1);
    }

    /** Returns how many rounds a player won. */
    public int score(Player player) {
        return (int) games().stream()
                .filter(game -> game.isWon() && game.player().equals(player))
                .count();
    }

    /** The players who won the most rounds. A solo game has none. */
    public List<Player> winners() {
        Map<Player, Long> wins = games().stream()
                .filter(NumberedGame::isWon)
                .collect(Collectors.groupingBy(NumberedGame::player, LinkedHashMap::new, Collectors.counting()));
        long most = wins.values().stream().mapToLong(Long::longValue).max().orElse(0);
        return wins.keySet().stream()
                .filter(player -> Objects.equals(wins.get(player), most))
                .toList();
    }

    private static Round playedHere(Replay replay) {
        Seats seats = replay.gameStart().setup().spec().seats();
        List<Player> players = IntStream.range(0, seats.count())
                .mapToObj(seat -> new Player(
                        Integer.toString(seat),
                        seat == Playable.FIRST_SEAT ? replay.info().name() : Names.of(seats.at(seat))))
                .toList();
        List<Integer> winners = seats.hasOpponents() ? replay.end().state().winners() : List.of();
        return new Round.Played(players, winners, replay);
    }
}
