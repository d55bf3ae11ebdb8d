package org.fangkuai.replay;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.stats.Stat;
import org.fangkuai.stats.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended. The history reads this from a replay without having to play it.
 *
 * @param outcome null if the game was abandoned before its end
 * @param elapsed the time played
 * @param splits the time played at every tenth line, in modes that show splits
 * @param rankedStat the statistic that the mode ranks by, if that is neither the score nor the time
 * @param figures empty if the mode keeps none, or if the replay is older than they are
 */
public record Summary(
        @Nullable Outcome outcome,
        long score,
        int lines,
        int level,
        int pieces,
        long elapsed,
        Difficulty easiest,
        List<Long> splits,
        OptionalLong rankedStat,
        Optional<Figures> figures) {

    public Summary {
        splits = List.copyOf(splits);
    }

    static Summary of(ModeSpec spec, MatchState boards, Statistics statistics, List<Entrant> entrants) {
        Snapshot end = boards.board(Playable.FIRST_SEAT);
        Counters counters = end.counters();
        Stat stat = spec.ranking().stat();
        return new Summary(
                end.outcome(),
                counters.score(),
                counters.lines(),
                end.level(),
                counters.pieces(),
                end.elapsed(),
                end.liveSettings().easiest(),
                spec.hud().shows(HudSpec.Extra.SPLITS) ? statistics.splits(end) : List.of(),
                stat == Stat.SCORE || stat == Stat.STOPWATCH
                        ? OptionalLong.empty()
                        : OptionalLong.of(Math.round(stat.value(end, statistics).orElse(0))),
                Figures.of(spec, boards, statistics, entrants));
    }

    /** Which figures a replay has depends on the version that wrote it, so they cannot show that it plays differently. */
    Summary withoutFigures() {
        return new Summary(
                outcome, score, lines, level, pieces, elapsed, easiest, splits, rankedStat, Optional.empty());
    }

    OptionalLong result(Ranking ranking) {
        if (outcome == null || !ranking.counts(outcome)) {
            return OptionalLong.empty();
        }
        return switch (ranking.stat()) {
            case SCORE -> OptionalLong.of(score);
            case STOPWATCH -> OptionalLong.of(elapsed);
            default -> rankedStat;
        };
    }
}
