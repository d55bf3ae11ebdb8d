package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.goals.ClearLines;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;

/** A number of rows, as fast as possible. */
record Sprint() implements Mode {
    private static final Option ROWS = Option.Pick.ofNumbers("rows", IntStream.of(20, 40, 100), 40);

    @Override
    public String id() {
        return "sprint";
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
                new ClearLines(choices.number(ROWS)),
                Ranking.FASTEST,
                HudSpec.race());
    }
}
