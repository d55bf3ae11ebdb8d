package org.fangkuai.storage;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.fangkuai.mode.Category;
import org.fangkuai.mode.Setup;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Signature;
import org.fangkuai.replay.Summary;
import org.fangkuai.rules.Time;

/**
 * A line of the history.
 *
 * @param file the name of its replay
 * @param result what it is ranked by; empty if it counts in no best, average or chart
 */
public record PastGame(
        Signature signature,
        String file,
        Category category,
        Ending ending,
        OptionalLong result,
        Counts counts,
        List<Long> splits) {
    public record Counts(long score, int rows, int level, int pieces, long elapsed) {
        public OptionalDouble piecesASecond() {
            return elapsed > 0 ? OptionalDouble.of((double) pieces * Time.SECOND / elapsed) : OptionalDouble.empty();
        }
    }

    public static PastGame of(Replay replay, String file) {
        Summary summary = requireNonNull(replay.summary());
        Setup setup = replay.opening().setup();
        return new PastGame(
                replay.signature(),
                file,
                setup.category(summary.easiest()),
                Ending.of(summary.outcome(), setup.plan().objective()),
                replay.result(),
                new Counts(summary.score(), summary.rows(), summary.level(), summary.pieces(), summary.elapsed()),
                summary.splits());
    }

    public Instant playedAt() {
        return Instant.ofEpochMilli(signature.playedAt());
    }
}
