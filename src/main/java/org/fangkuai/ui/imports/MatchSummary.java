package org.fangkuai.ui.imports;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.Entrant;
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

    Message nameOf(Player player) {
        return rounds.stream()
                .flatMap(round -> round.entrantOf(player).stream())
                .findFirst()
                .map(Entrant::label)
                .orElseGet(() -> nameOutsideARoom(player));
    }

    /** A game that was played here names its opponents by their kind, such as a level of the bot. */
    private Message nameOutsideARoom(Player player) {
        if (isOwn() && file.players().indexOf(player) != Playable.FIRST_SEAT) {
            return Formats.value(player.name());
        }
        return isOwn() && player.name().isEmpty() ? Message.of("match.you") : Message.verbatim(player.name());
    }

    /** Returns a player's wins after a round. A replay knows its score, even if earlier rounds are missing. */
    int winsAfter(RoundSummary last, Player player) {
        int seat = last.round().players().indexOf(player);
        int index = rounds.indexOf(last);
        if (seat < 0) {
            return index == 0 ? 0 : winsAfter(rounds.get(index - 1), player);
        }
        return last.place()
                .map(place -> place.next(last.round().winners()).winsBefore().get(seat))
                .orElseGet(() -> (int) rounds.subList(0, index + 1).stream()
                        .filter(round -> round.winners().contains(player))
                        .count());
    }

    int wins(Player player) {
        return winsAfter(rounds.get(rounds.size() - 1), player);
    }

    private boolean isOwn() {
        return file.source() == Source.FANGKUAI;
    }

    /** The players: the given one first, and then the others, who go by their wins if there are several. */
    List<Player> playersFrom(Optional<Player> first) {
        Stream<Player> others = file.players().size() > 2
                ? file.players().stream()
                        .sorted(Comparator.comparing(this::wins).reversed())
                : file.players().stream();
        return Stream.concat(first.stream(), others).distinct().toList();
    }
}
