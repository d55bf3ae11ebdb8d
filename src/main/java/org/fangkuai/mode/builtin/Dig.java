package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.goals.ClearGarbage;

/** Clear a number of garbage rows as fast as possible. */
record Dig() implements Mode {
    private static final Option LINES = Option.Pick.ofNumbers("rows", IntStream.of(10, 18, 100), 18);

    @Override
    public String id() {
        return "dig";
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(LINES);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.race(Presets.modern())
                .goal(ClearGarbage.of(choices.number(LINES)))
                .strategy(Strategy.DIG)
                .build();
    }
}
