package org.fangkuai.history;

import java.util.Comparator;
import java.util.List;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.match.MatchRound;
import org.fangkuai.replay.Figures;
import org.fangkuai.replay.Replay;

/** Puts the replays of a match that was played here into the form that imported matches have. */
public final class OwnMatch {

    private OwnMatch() {}

    /** The id that a replay shares with the other rounds of its match. */
    public static long idOf(Replay replay) {
        return replay.info().round().map(MatchRound::match).orElse(replay.info().id());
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
                        .<Round>map(replay -> new Round.Played(
                                first.players(),
                                Figures.of(replay).map(Figures::winners).orElse(List.of()),
                                replay))
                        .toList());
    }
}
