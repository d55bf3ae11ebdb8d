package org.fangkuai.session.result;

import java.util.OptionalDouble;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.stats.Stat;
import org.fangkuai.stats.Statistics;

/** One board at the end of its game. */
public record Totals(Snapshot game, Statistics statistics) {
    public OptionalDouble of(Stat stat) {
        return stat.value(game, statistics);
    }

    public int pieces() {
        return game.counters().pieces();
    }
}
