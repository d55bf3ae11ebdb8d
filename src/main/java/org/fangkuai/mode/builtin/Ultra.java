package org.fangkuai.mode.builtin;

import org.fangkuai.engine.Goal;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.goals.TimeLimit;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Stat;

/** As many points as possible in two minutes. */
record Ultra() implements Mode {
    private static final Goal TWO_MINUTES = new TimeLimit(120 * Time.SECOND);

    @Override
    public String id() {
        return "ultra";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.SCORE;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("LLL.......", "L.ZZ....OO", "JJJtttSSOO", "IIJZtSSLLL");
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.modern()
                .goal(TWO_MINUTES)
                .strategy(Strategy.SCORE)
                .againstTheClock()
                .headlines(Stat.TIME_LEFT, Stat.SCORE)
                .details(Stat.PPS, Stat.KPP, Stat.APM)
                .build();
    }
}
