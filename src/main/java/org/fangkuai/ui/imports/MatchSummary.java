package org.fangkuai.ui.imports;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.replay.GameRecord;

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

    /** The players, with the given one first. */
    List<Player> playersFrom(Optional<Player> first) {
        return Stream.concat(first.stream(), file.players().stream()).distinct().toList();
    }
}
