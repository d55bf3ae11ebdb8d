package org.fangkuai.mode.builtin;

import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.goals.RisingGarbage;
import org.fangkuai.stats.Stat;

/** Survive as long as possible against garbage that rises faster and faster. */
record Survival() implements Mode {
    @Override
    public String id() {
        return "survival";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.modern()
                .goal(RisingGarbage.START)
                .againstTheClock()
                .ranking(Ranking.LONGEST)
                .strategy(Strategy.DIG)
                .headlines(Stat.STOPWATCH)
                .details(Stat.PIECES, Stat.PPS, Stat.APM)
                .build();
    }
}
