package org.fangkuai.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.Figures;
import org.fangkuai.stats.Stat;

/** Something by which the games of a category are ranked and charted. */
public sealed interface Metric {

    /** What the mode itself is ranked by. */
    record Result(Stat stat) implements Metric {}

    /** A statistic that the mode keeps records of beside its result. */
    record Figure(Stat stat) implements Metric {}

    /** What follows from any game's entry or review. */
    enum Common implements Metric {
        /** 1 for a round that was won, and 0 for any other. The best wins are the quickest. */
        WINS,
        PPS,
        ACCURACY
    }

    /** Returns a mode's metrics, the main one first. */
    static List<Metric> of(ModeSpec spec) {
        List<Metric> metrics = new ArrayList<>();
        if (spec.ranking().ranks()) {
            metrics.add(new Result(spec.ranking().stat()));
        }
        if (spec.seats().hasOpponents()) {
            metrics.add(Common.WINS);
        }
        Figures.statsOf(spec).forEach(stat -> metrics.add(new Figure(stat)));
        metrics.addAll(List.of(Common.PPS, Common.ACCURACY));
        return List.copyOf(metrics);
    }

    /** The statistic that it shows, if it is one. */
    default Optional<Stat> asStat() {
        if (this instanceof Result result) {
            return Optional.of(result.stat());
        }
        if (this instanceof Figure figure) {
            return Optional.of(figure.stat());
        }
        return this == Common.PPS ? Optional.of(Stat.PPS) : Optional.empty();
    }

    default Stat.Unit unit() {
        return asStat().map(Stat::unit).orElse(Stat.Unit.SHARE);
    }
}
