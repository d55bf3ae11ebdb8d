package org.fangkuai.mode.builtin;

import java.util.List;
import org.fangkuai.engine.Goal;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;

/** No gravity, no timer and no losing. */
record Zen() implements Mode {
    private static final Goal FORGIVING = new Goal() {
        @Override
        public boolean forgivesLoss() {
            return true;
        }
    };

    @Override
    public String id() {
        return "zen";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        HudSpec display = HudSpec.competitive(List.of(Stat.SCORE), Stat.TIME, Stat.PIECES);
        return new ModeSpec(RuleSetId.MODERN, Modern.atLevelOne().unhurried(), FORGIVING, Ranking.NONE, display);
    }
}
