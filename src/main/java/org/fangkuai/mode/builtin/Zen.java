package org.fangkuai.mode.builtin;

import org.fangkuai.engine.Goal;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.ModeSpecBuilder;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;

/** No gravity, no timer and no losing. Moves can be taken back. */
record Zen() implements Mode {
    private static final Goal FORGIVING = new Goal() {
        @Override
        public boolean clearsBoardOnTopOut() {
            return true;
        }
    };

    @Override
    public String id() {
        return "zen";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return under(Modern.atLevelOne()).controls(Control.UNDO).build();
    }

    static ModeSpecBuilder under(RuleSet rules) {
        return Presets.of(RuleSetId.MODERN, rules.withoutGravityOrLockTimer())
                .goal(FORGIVING)
                .ranking(Ranking.NONE)
                .headlines(Stat.SCORE)
                .details(Stat.TIME, Stat.PIECES);
    }
}
