package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.goals.ClearGarbage;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;

/** A number of garbage rows, as fast as possible. */
record Dig() implements Mode {
    private static final Option ROWS = Option.Pick.ofNumbers("rows", IntStream.of(10, 18, 100), 18);

    @Override
    public String id() {
        return "dig";
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(ROWS);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {

        return new ModeSpec(
                RuleSetId.MODERN,
                Modern.atLevelOne(),
                ClearGarbage.of(choices.number(ROWS)),
                Ranking.FASTEST,
                HudSpec.race());
    }
}
