package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.goals.ClearLines;

/** Clear a number of lines as fast as possible. */
record Sprint() implements Mode {
    private static final Option LINES = Option.Pick.ofNumbers("rows", IntStream.of(20, 40, 100), 40);

    @Override
    public String id() {
        return "sprint";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.CLOCK;
    }

    @Override
    public Illustration picture() {
        return Illustration.of(".........i", ".........i", "LLLOOJJJ.i", "LSSOOZZJTi", "SSIIIIZTT.", "JJJLLLOOT.");
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(LINES);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.race(Presets.modern())
                .goal(new ClearLines(choices.number(LINES)))
                .strategy(Strategy.SPRINT)
                .show(HudSpec.Extra.SPLITS)
                .build();
    }

    @Override
    public List<HelpSection> helpSections(OptionValues choices) {
        return List.of(HelpSection.goal(
                HelpSection.Example.of(
                        Illustration.of("OO........", "OOJJJLL...", "ZZTTJLiiii"),
                        "help.everyLine",
                        choices.number(LINES)),
                HelpSection.Example.of(
                        Illustration.of("jj........", "j.........", "jOO...SSLL", "IOOTTSSZZL"), "help.finesse")));
    }
}
