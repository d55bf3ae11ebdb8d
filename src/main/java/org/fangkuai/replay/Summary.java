package org.fangkuai.replay;

import java.util.List;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.Tally;
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Statistics;
import org.fangkuai.rules.Difficulty;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended, which a history can take from a replay without playing it.
 *
 * @param outcome null if it was dropped before its end
 * @param elapsed the time played
 * @param splits the time played at each ten rows, in a race to a number of rows
 */
public record Summary(
        @Nullable Outcome outcome,
        long score,
        int rows,
        int level,
        int pieces,
        long elapsed,
        Difficulty easiest,
        List<Long> splits) {
    public Summary {
        splits = List.copyOf(splits);
    }

    static Summary of(Plan plan, Snapshot end, Statistics statistics) {
        Tally tally = end.tally();
        return new Summary(
                end.outcome(),
                tally.score(),
                tally.rows(),
                end.level(),
                tally.pieces(),
                end.elapsed(),
                end.preferences().easiest(),
                plan.hasSplits() ? statistics.splits(end) : List.of());
    }
}
