package org.fangkuai.mode.builtin;

import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.rules.sets.Modern;

/** Zen on a short board, for trying out handling settings. It is not in the mode chooser. */
public record HandlingTestMode() implements Mode {
    private static final int ROWS = 10;

    @Override
    public String id() {
        return "tryOut";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Zen.under(Modern.atLevelOne().withHeight(ROWS)).build();
    }
}
