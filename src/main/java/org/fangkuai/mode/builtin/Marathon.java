package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Goal;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.ModeSpecBuilder;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.goals.ClearLines;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;

/** The Modern rules with a rising level, for 150 lines or without end. */
record Marathon() implements Mode {
    private static final String ENDLESS = "endless";
    private static final Option LEVEL = Option.Pick.ofNumbers("level", IntStream.rangeClosed(1, 15), 1);
    private static final Option LINES = new Option.Pick("rows", List.of("150", ENDLESS), "150");

    @Override
    public String id() {
        return "marathon";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.SCORE;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("...ss.....", "..ss......", "L.......OO", "L...JJJTOO", "LLZZ.IJTTS", "IIIZZILTSS");
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(LEVEL, LINES);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return builder(choices).build();
    }

    @Override
    public Message help() {
        return Message.of("mode.marathon.help", LINES.defaultValue());
    }

    static ModeSpecBuilder builder(OptionValues choices) {
        return Presets.of(RuleSetId.MODERN, Modern.rules(choices.number(LEVEL)))
                .goal(choices.get(LINES).equals(ENDLESS) ? Goal.ENDLESS : new ClearLines(choices.number(LINES)))
                .strategy(Strategy.SCORE)
                .details(Stat.TIME, Stat.PPS);
    }
}
