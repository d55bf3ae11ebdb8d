package org.fangkuai.history;

import java.util.Comparator;
import java.util.List;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.match.MatchRound;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.Figures;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;

/** Puts the replays of a match that was played here into the form that imported matches have. */
public final class OwnMatch {

    /** A large odd number, so that matches with neighbouring ids do not run into each other. */
    private static final long MEMBER_STRIDE = 0x9E3779B97F4A7C15L;

    private OwnMatch() {}

    /** The id that a replay shares with the other rounds of its match. In a room, each player's replays have an id of
     * their own, so that they stay apart when two players' files meet in one folder.
     */
    public static long idOf(GameRecord game) {
        long match =
                game.info().round().map(MatchRound::match).orElse(game.info().id());
        return game.entrants().isEmpty()
                ? match
                : match ^ (game.entrants().get(Playable.FIRST_SEAT).id() * MEMBER_STRIDE);
    }

    public static List<Replay> replaysOf(ReplayFile match) {
        return match.rounds().stream().map(Round::game).map(Replay.class::cast).toList();
    }

    /** Returns the rounds in their order, each once. A player who changed names during the match keeps the first. */
    public static ReplayFile of(List<Replay> replays) {
        List<Replay> rounds = replays.stream()
                .distinct()
                .sorted(Comparator.comparingInt(
                        replay -> replay.info().round().map(MatchRound::number).orElse(0)))
                .toList();
        ReplayFile first = ReplayFile.of(rounds.get(0));
        return new ReplayFile(
                first.source(),
                first.playedAt(),
                first.kind(),
                rounds.stream()
                        .filter(replay -> replay.category().equals(rounds.get(0).category()))
                        .map(replay -> roundOf(replay, first.players()))
                        .toList());
    }

    /** A room's line-up can change between rounds. */
    private static Round roundOf(Replay replay, List<Player> firstPlayers) {
        return replay.entrants().isEmpty()
                ? new Round.Played(
                        firstPlayers, Figures.of(replay).map(Figures::winners).orElse(List.of()), replay)
                : Round.inRoom(replay);
    }
}
