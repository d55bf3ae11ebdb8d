package org.fangkuai.mode.builtin;

import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;

/** Zen in a low well, in which to feel a change of handling. It is not in the chooser. */
public record HandlingTestMode() implements Mode {
    private static final int ROWS = 10;

    @Override
    public String id() {
        return "tryOut";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        ModeSpec zen = new Zen().spec(choices);
        return new ModeSpec(zen.ruleSetId(), zen.rules().withHeight(ROWS), zen.goal(), zen.ranking(), zen.display());
    }
}
