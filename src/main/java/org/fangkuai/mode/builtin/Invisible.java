package org.fangkuai.mode.builtin;

import java.util.List;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;

/** A Marathon that is played from memory. It has no ghost piece, which would give the stack away. */
record Invisible() implements Mode {
    @Override
    public String id() {
        return "invisible";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.SCORE;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("....zz....", ".....zz...", "OO......LL", "OOJ..SS.IL", "TJJJSSZZIL", "TTIIII.ZZL")
                .fading(3);
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return new Marathon().options(choices);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Marathon.builder(choices)
                .show(HudSpec.Extra.FADING_STACK)
                .hide(HudSpec.Extra.GHOST)
                .build();
    }
}
