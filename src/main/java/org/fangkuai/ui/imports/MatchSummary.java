package org.fangkuai.ui.imports;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;

/** The games of a file, with the figures that the match screen shows. */
public record MatchSummary(ReplayFile file, List<RoundSummary> rounds) {
    /** Plays every round to its end, which takes a while. */
    public static MatchSummary of(ReplayFile file) {
        return new MatchSummary(
                file,
                IntStream.range(0, file.rounds().size())
                        .mapToObj(index ->
                                RoundSummary.of(index + 1, file.rounds().get(index)))
                        .toList());
    }

    /** Returns the first round that can be shown, which every file has. */
    static GameRecord firstGame(ReplayFile file) {
        return file.rounds().stream()
                .filter(Round.Played.class::isInstance)
                .findFirst()
                .orElseThrow()
                .game();
    }

    /** Whether the file has names among which the player can be. A Jstris replay has none, and ours needs none. */
    boolean namesPlayers() {
        return file.source() == Source.TETRIO;
    }

    Optional<Player> playerNamed(String name) {
        return file.players().stream()
                .filter(player ->
                        namesPlayers() && !name.isEmpty() && player.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The player at this computer. In a match that was played here, that is the first. */
    Optional<Player> you(String tetrioName) {
        return isOwn() ? file.players().stream().findFirst() : playerNamed(tetrioName);
    }

    /** One of our own games names its opponents by their kind, such as a level of the bot. */
    Message nameOf(Player player) {
        if (isOwn() && file.players().indexOf(player) != Playable.FIRST_SEAT) {
            return Formats.value(player.name());
        }
        return isOwn() && player.name().isEmpty() ? Message.of("match.you") : Message.verbatim(player.name());
    }

    /** Returns a player's wins after a round. A replay knows its score, even if earlier rounds are missing. */
    int winsAfter(RoundSummary last, Player player) {
        int seat = last.round().players().indexOf(player);
        return last.place()
                .map(place -> place.next(last.round().winners()).winsBefore().get(seat))
                .orElseGet(() -> (int) rounds.subList(0, rounds.indexOf(last) + 1).stream()
                        .filter(round -> round.winners().contains(player))
                        .count());
    }

    int wins(Player player) {
        return winsAfter(rounds.get(rounds.size() - 1), player);
    }

    private boolean isOwn() {
        return file.source() == Source.FANGKUAI;
    }

    /** The players, with the given one first. */
    List<Player> playersFrom(Optional<Player> first) {
        return Stream.concat(first.stream(), file.players().stream()).distinct().toList();
    }
}
