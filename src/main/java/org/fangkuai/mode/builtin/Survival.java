package org.fangkuai.mode.builtin;

import java.util.List;
import org.fangkuai.engine.Goal;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.goals.GarbageHoles;
import org.fangkuai.mode.goals.RisingGarbage;
import org.fangkuai.stats.Stat;

/** Survive as long as possible against garbage that rises faster and faster. */
record Survival() implements Mode {
    @Override
    public String id() {
        return "survival";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.CLOCK;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("..SS...OO.", "JSS.TTTOO.", "JJJ..TIIII", "XXXXXX.XXX", "XX.XXXXXXX", "XXXXXXX.XX");
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.modern()
                .goal(new RisingGarbage(Goal.ENDLESS, 0, RisingGarbage.Pace.SURVIVAL, GarbageHoles.MESSY))
                .againstTheClock()
                .ranking(Ranking.LONGEST)
                .strategy(Strategy.DIG)
                .headlines(Stat.STOPWATCH)
                .details(Stat.PIECES, Stat.PPS, Stat.APM)
                .build();
    }

    @Override
    public List<HelpSection> helpSections(OptionValues choices) {
        return List.of(GarbageHelp.rising(0, RisingGarbage.Pace.SURVIVAL, GarbageHoles.ALWAYS));
    }
}
