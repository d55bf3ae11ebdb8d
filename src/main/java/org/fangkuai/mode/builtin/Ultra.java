package org.fangkuai.mode.builtin;

import java.util.List;
import org.fangkuai.engine.Goal;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.goals.TimeLimit;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;

/** As many points as possible in two minutes. */
record Ultra() implements Mode {
    private static final Goal TWO_MINUTES = new TimeLimit(120 * Time.SECOND);

    @Override
    public String id() {
        return "ultra";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        HudSpec display = HudSpec.competitive(List.of(Stat.TIME_LEFT, Stat.SCORE), Stat.PPS, Stat.KPP, Stat.APM);
        return new ModeSpec(RuleSetId.MODERN, Modern.atLevelOne(), TWO_MINUTES, Ranking.SCORE_IN_TIME, display);
    }
}
