package org.fangkuai.mode.builtin;

import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.rules.sets.RuleSetId;

/** The Retro rules on a DOS screen. */
record RetroMode() implements Mode {
    @Override
    public String id() {
        return "retro";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.of(RuleSetId.RETRO, RuleSetId.RETRO.defaultRules()).build();
    }
}
