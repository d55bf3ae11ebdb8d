package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.rules.sets.Nes;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;

/** The NES rules, with the statistics that NES players watch. */
record NesMode() implements Mode {
    private static final Option LEVEL =
            Option.Pick.ofNumbers("level", IntStream.concat(IntStream.rangeClosed(0, 19), IntStream.of(29)), 0);

    @Override
    public String id() {
        return "nes";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.CLASSIC;
    }

    @Override
    public Illustration picture() {
        return Illustration.of(".........i", "JJ...OO..i", "JTTT.OOSSi", "JZTLLLSSJi", "ZZSLIIIIJ.", "ZSSOOTTTJ.");
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(LEVEL);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return Presets.of(RuleSetId.NES, Nes.rules(choices.number(LEVEL)))
                .details(Stat.QUAD_RATE, Stat.BURNS, Stat.TRANSITION, Stat.DROUGHT)
                .build();
    }
}
