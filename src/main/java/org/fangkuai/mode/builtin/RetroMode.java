package org.fangkuai.mode.builtin;

import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.text.Message;

/** The Retro rules on a DOS screen. */
record RetroMode() implements Mode {
    @Override
    public String id() {
        return "retro";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.CLASSIC;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("......l...", "......l...", "......ll..", "T.........", "TTSS...JOO", "TSSZZ.JJOO");
    }

    @Override
    public Message help() {
        return Message.of(
                "mode.retro.help", RuleSetId.RETRO.defaultRules().bounds().visibleRows());
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.of(RuleSetId.RETRO, RuleSetId.RETRO.defaultRules()).build();
    }
}
