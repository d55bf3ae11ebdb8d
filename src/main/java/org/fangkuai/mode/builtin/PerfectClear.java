package org.fangkuai.mode.builtin;

import java.util.List;
import org.fangkuai.engine.Goal;
import org.fangkuai.engine.GoalContext;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.Strategy;
import org.fangkuai.rules.LineClear;
import org.fangkuai.stats.Stat;

/** As many perfect clears in a row as possible. Each must come within four lines. */
record PerfectClear() implements Mode {
    private static final int LINES = 4;

    @Override
    public String id() {
        return "perfectClear";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.PRACTICE;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("LLLIIIIjjj", "LOOZZTTTSj", "JOOLZZTISS", "JJJLLLIIIS");
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.modern()
                .goal(new ClearWithin(LINES))
                .ranking(Ranking.highest(Stat.PERFECT_CLEARS))
                .strategy(Strategy.PERFECT_CLEAR)
                .headlines(Stat.PERFECT_CLEARS, Stat.LINES_LEFT)
                .details(Stat.TIME, Stat.PPS)
                .controls(Control.INSTANT_RESTART)
                .build();
    }

    @Override
    public List<HelpSection> helpSections(OptionValues choices) {
        return List.of(HelpSection.goal(
                HelpSection.Example.of(
                        Illustration.of("LLLIIIIjjj", "LOOZZTTTSj", "JOOLZZTISS", "JJJLLLIIIS"), "help.emptied", LINES),
                HelpSection.Example.of(
                        Illustration.of(".oo.......", "LooL......", "LLLLZZ....", "JOO..ZZ...", "JJJ.IIII.."),
                        "help.tooHigh",
                        LINES)));
    }

    private record ClearWithin(int lines) implements Goal {
        @Override
        public Goal afterLock(LineClear clear, GoalContext game) {
            int left = clear.perfect() ? LINES : lines - clear.lines();
            if (game.board().height() > left) {
                game.fail();
            }
            return new ClearWithin(left);
        }

        @Override
        public long remaining(Snapshot game) {
            return lines;
        }
    }
}
