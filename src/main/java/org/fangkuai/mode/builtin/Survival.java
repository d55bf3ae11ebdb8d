package org.fangkuai.mode.builtin;

import java.util.List;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.goals.RisingGarbage;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;

/** As long as possible against garbage that rises ever faster. */
record Survival() implements Mode {
    @Override
    public String id() {
        return "survival";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        HudSpec display = HudSpec.competitive(List.of(Stat.STOPWATCH), Stat.PIECES, Stat.PPS, Stat.APM);
        return new ModeSpec(RuleSetId.MODERN, Modern.atLevelOne(), RisingGarbage.START, Ranking.LONGEST, display);
    }
}
