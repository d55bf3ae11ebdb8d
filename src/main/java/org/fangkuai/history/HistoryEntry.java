package org.fangkuai.history;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.Figures;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.Summary;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Stat;

/**
 * One stored game in the history.
 *
 * @param file the name of its replay file, which for an imported game begins with {@link #IMPORTS}
 * @param result the value that it is ranked by; empty if it is left out of bests, averages and charts
 * @param figures the statistics that have records of their own; none if the game is left out of them
 * @param round empty in a game without opponents
 */
public record HistoryEntry(
        ReplayInfo info,
        String file,
        LeaderboardKey category,
        Ending ending,
        OptionalLong result,
        Counts counts,
        List<Long> splits,
        Map<Stat, Double> figures,
        Optional<RoundResult> round) {
    static final String IMPORTS = "imports/";

    public record Counts(long score, int lines, int level, int pieces, long elapsed) {
        public OptionalDouble piecesPerSecond() {
            return elapsed > 0 ? OptionalDouble.of((double) pieces * Time.SECOND / elapsed) : OptionalDouble.empty();
        }
    }

    /** A replay from before figures were stored is played through, which takes a while. */
    public static HistoryEntry of(Replay replay, String file) {
        Summary summary = requireNonNull(replay.summary());
        GameSetup setup = replay.gameStart().setup();
        ModeSpec spec = setup.spec();
        Ending ending = spec.seats().isInRoom()
                ? Ending.inRoom(replay.entrants())
                : Ending.of(summary.outcome(), spec.ranking());
        Optional<Figures> figures = Figures.of(replay);
        boolean counts = spec.seats().hasOpponents()
                ? replay.ranked() && summary.outcome() != null
                : replay.result().isPresent();
        ReplayInfo info = replay.info();
        return new HistoryEntry(
                new ReplayInfo(info.id(), info.name(), info.playedAt()),
                file,
                setup.category(summary.easiest()),
                ending,
                replay.result(),
                new Counts(summary.score(), summary.lines(), summary.level(), summary.pieces(), summary.elapsed()),
                summary.splits(),
                figures.filter(any -> counts).map(Figures::stats).orElse(Map.of()),
                figures.filter(any -> spec.seats().hasOpponents()).map(known -> RoundResult.of(replay, known, ending)));
    }

    /** Returns one of the game's figures, or empty if it has none. */
    public OptionalDouble figure(Stat stat) {
        Double value = figures.get(stat);
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    /** Whether two entries differ at most in the name of the file. */
    boolean isSameGameAs(HistoryEntry other) {
        return other.equals(
                new HistoryEntry(info, other.file, category, ending, result, counts, splits, figures, round));
    }

    /** Whether the game was played in another program. All games of an imported match have the same file. */
    public boolean isImported() {
        return file.startsWith(IMPORTS);
    }

    public Instant playedAt() {
        return Instant.ofEpochMilli(info.playedAt());
    }
}
