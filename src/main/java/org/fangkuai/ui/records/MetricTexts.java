package org.fangkuai.ui.records;

import java.util.Optional;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.Ending;
import org.fangkuai.history.History;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.Metric;
import org.fangkuai.history.RoundResult;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;

/** Names a metric, and formats its values. */
final class MetricTexts {

    private MetricTexts() {}

    static Message name(Metric metric) {
        return metric.asStat()
                .map(Formats::name)
                .orElse(Message.of(metric == Metric.Common.WINS ? "metric.wins" : "metric.accuracy"));
    }

    /** Says what a metric is and which games compete for its record, unless its name says it all. */
    static Optional<Message> explanation(Metric metric) {
        if (metric.asStat().isEmpty()) {
            return Optional.of(Message.of(metric == Metric.Common.WINS ? "explain.wins" : "insights.explain.accuracy"));
        }
        return metric.asStat()
                .flatMap(Formats::explanation)
                .map(text -> metric.unit() == Stat.Unit.SHARE
                        ? Message.of("records.needsLines", text, History.MIN_LINES_FOR_A_SHARE)
                        : text);
    }

    static Message value(CategoryStats stats, Metric metric, HistoryEntry game) {
        return metric == Metric.Common.WINS
                ? outcome(game)
                : Message.verbatim(Formats.stat(metric.unit(), stats.value(metric, game)));
    }

    /** The record. Wins have none, so they are counted over the latest rounds. */
    static Message record(CategoryStats stats, Metric metric) {
        if (metric == Metric.Common.WINS) {
            long won = stats.latest().stream()
                    .filter(game -> game.ending() == Ending.FINISHED)
                    .count();
            return Message.of("insights.share", won, stats.latest().size());
        }
        return stats.best(metric).stream()
                .findFirst()
                .map(game -> value(stats, metric, game))
                .orElse(Message.verbatim(Formats.UNKNOWN));
    }

    /** A round in a room that was not won has its place. */
    private static Message outcome(HistoryEntry game) {
        return game.ending() == Ending.FINISHED
                ? Message.of("match.won")
                : game.round()
                        .flatMap(RoundResult::place)
                        .map(place -> Message.of("entrant.place", place))
                        .orElse(Message.of("match.lost"));
    }
}
