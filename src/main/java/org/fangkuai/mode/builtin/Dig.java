package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.goals.ClearGarbage;
import org.fangkuai.mode.goals.GarbageHoles;

/** Clear a number of garbage rows as fast as possible. */
record Dig() implements Mode {
    private static final Option LINES = Option.Pick.ofNumbers("rows", IntStream.of(10, 18, 100), 18);

    @Override
    public String id() {
        return "dig";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.CLOCK;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("...jj.....", "...j......", "XXXjXXXXXX", "XXXXXX.XXX", "X.XXXXXXXX", "XXXXXXXX.X");
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(LINES);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.race(Presets.modern())
                .goal(new ClearGarbage(choices.number(LINES), GarbageHoles.MESSY))
                .strategy(Strategy.DIG)
                .build();
    }

    @Override
    public List<HelpSection> helpSections(OptionValues choices) {
        return List.of(GarbageHelp.digging(choices.number(LINES), GarbageHoles.ALWAYS));
    }
}
