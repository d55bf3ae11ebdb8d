package org.fangkuai.mode.builtin;

import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.rules.sets.RuleSetId;

/** The default mode, which plays the Classic rules without a goal. */
record ClassicMode() implements Mode {
    @Override
    public String id() {
        return "classic";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.CLASSIC;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("....ttt...", ".....t....", "..........", "OO.....SS.", "OOJJJ.SSLL", "IIIIJ.ZZTL");
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.of(RuleSetId.CLASSIC, RuleSetId.CLASSIC.defaultRules()).build();
    }
}
