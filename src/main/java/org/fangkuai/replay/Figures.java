package org.fangkuai.replay;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.stats.Stat;
import org.fangkuai.stats.Statistics;

/**
 * What some modes keep of a game beyond its {@link Summary}: the statistics that have records of their own, and who won.
 *
 * @param stats those of the first seat; one that has no value, such as a transition that was not reached, is left out
 * @param winners the seats that won
 * @param givenUp whether one side gave up, which ends a match
 */
public record Figures(Map<Stat, Double> stats, List<Integer> winners, boolean givenUp) {

    public Figures {
        stats = Map.copyOf(stats);
        winners = List.copyOf(winners);
    }

    /** Returns the statistics that have records of their own in a mode. They follow from those that it shows. */
    public static List<Stat> statsOf(ModeSpec spec) {
        Stream<Stat> shown = Stream.concat(spec.hud().headlines().stream(), spec.hud().details().stream());
        Stream<Stat> ofAMatch = spec.seats().hasGarbage() ? Stream.of(Stat.APM) : Stream.empty();
        return Stream.concat(ofAMatch, shown.flatMap(stat -> stat.overAGame().stream()))
                .distinct()
                .filter(stat -> stat != spec.ranking().stat())
                .toList();
    }

    /** Returns a finished game's figures, or empty if its mode keeps none. In a room, the server's places say who won. */
    static Optional<Figures> of(ModeSpec spec, MatchState end, Statistics statistics, List<Entrant> entrants) {
        if (!areKeptIn(spec)) {
            return Optional.empty();
        }
        Map<Stat, Double> values = valuesOf(statsOf(spec), end.board(Playable.FIRST_SEAT), statistics);
        return Optional.of(
                spec.seats().isInRoom()
                        ? new Figures(values, Entrant.winners(entrants), /* givenUp= */ false)
                        : new Figures(values, end.winners(), end.isGivenUp()));
    }

    /** Returns a finished replay's figures. An older replay lacks them, and is played through, which takes a while. */
    public static Optional<Figures> of(Replay replay) {
        ModeSpec spec = replay.gameStart().setup().spec();
        Optional<Figures> stored = requireNonNull(replay.summary()).figures();
        if (stored.isPresent() || !areKeptIn(spec)) {
            return stored;
        }
        Playback end = replay.end();
        return of(spec, end.state(), end.statistics().of(Playable.FIRST_SEAT), replay.entrants());
    }

    public static Map<Stat, Double> valuesOf(List<Stat> stats, Snapshot end, Statistics statistics) {
        Map<Stat, Double> values = new EnumMap<>(Stat.class);
        stats.forEach(stat -> stat.value(end, statistics).ifPresent(value -> values.put(stat, value)));
        return values;
    }

    private static boolean areKeptIn(ModeSpec spec) {
        return spec.seats().hasOpponents() || !statsOf(spec).isEmpty();
    }
}
