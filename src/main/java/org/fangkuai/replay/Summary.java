package org.fangkuai.replay;

import java.util.List;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.stats.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended, which a history can take from a replay without playing it.
 *
 * @param outcome null if it was dropped before its end
 * @param elapsed the time played
 * @param splits the time played at each ten lines, in a race to a number of lines
 */
public record Summary(
        @Nullable Outcome outcome,
        long score,
        int lines,
        int level,
        int pieces,
        long elapsed,
        Difficulty easiest,
        List<Long> splits) {
    public Summary {
        splits = List.copyOf(splits);
    }

    static Summary of(ModeSpec spec, Snapshot end, Statistics statistics) {
        Counters counters = end.counters();
        return new Summary(
                end.outcome(),
                counters.score(),
                counters.lines(),
                end.level(),
                counters.pieces(),
                end.elapsed(),
                end.liveSettings().easiest(),
                spec.hasSplits() ? statistics.splits(end) : List.of());
    }
}
