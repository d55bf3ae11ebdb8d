package org.fangkuai.mode.builtin;

import org.fangkuai.engine.Goal;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;

/** The default game. */
record ClassicMode() implements Mode {
    @Override
    public String id() {
        return "classic";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        HudSpec display = HudSpec.scoreAndLevel(HudSpec.Style.PLAIN, Stat.TIME);
        return new ModeSpec(RuleSetId.CLASSIC, RuleSetId.CLASSIC.defaultRules(), Goal.ENDLESS, Ranking.SCORE, display);
    }
}
