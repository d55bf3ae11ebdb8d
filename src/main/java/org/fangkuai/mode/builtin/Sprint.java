package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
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
}
