package org.fangkuai.history;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.Summary;
import org.fangkuai.rules.Time;

/**
 * One stored game in the history.
 *
 * @param file the name of its replay file, which for an imported game begins with {@link #IMPORTS}
 * @param result the value that it is ranked by; empty if it is left out of bests, averages and charts
 */
public record HistoryEntry(
        ReplayInfo info,
        String file,
        LeaderboardKey category,
        Ending ending,
        OptionalLong result,
        Counts counts,
        List<Long> splits) {
    static final String IMPORTS = "imports/";

    public record Counts(long score, int lines, int level, int pieces, long elapsed) {
        public OptionalDouble piecesPerSecond() {
            return elapsed > 0 ? OptionalDouble.of((double) pieces * Time.SECOND / elapsed) : OptionalDouble.empty();
        }
    }

    public static HistoryEntry of(Replay replay, String file) {
        Summary summary = requireNonNull(replay.summary());
        GameSetup setup = replay.gameStart().setup();
        return new HistoryEntry(
                replay.info(),
                file,
                setup.category(summary.easiest()),
                Ending.of(summary.outcome(), setup.spec().ranking()),
                replay.result(),
                new Counts(summary.score(), summary.lines(), summary.level(), summary.pieces(), summary.elapsed()),
                summary.splits());
    }

    /** Whether two entries differ at most in the name of the file. */
    boolean isSameGameAs(HistoryEntry other) {
        return other.equals(new HistoryEntry(info, other.file, category, ending, result, counts, splits));
    }

    /** Whether the game was played in another program. All games of an imported match have the same file. */
    public boolean isImported() {
        return file.startsWith(IMPORTS);
    }

    public Instant playedAt() {
        return Instant.ofEpochMilli(info.playedAt());
    }
}
