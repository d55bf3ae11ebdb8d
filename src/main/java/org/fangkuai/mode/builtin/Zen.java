package org.fangkuai.mode.builtin;

import java.util.List;
import org.fangkuai.engine.Goal;
import org.fangkuai.engine.UndoHistory;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.ModeSpecBuilder;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;

/** No gravity, no timer and no losing. Moves can be taken back. */
record Zen() implements Mode {
    private static final Goal FORGIVING = new Goal() {
        @Override
        public boolean clearsBoardOnTopOut() {
            return true;
        }
    };

    @Override
    public String id() {
        return "zen";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.PRACTICE;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("....oo....", "....oo....", "..........", "..........", "..S....Z..", "JJSS..ZZLL");
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        return under(Modern.atLevelOne()).controls(Control.UNDO).build();
    }

    @Override
    public List<HelpSection> helpSections(OptionValues choices) {
        return List.of(HelpSection.goal(HelpSection.Example.of(
                Illustration.of("...ss.....", "..ss......", "OOJ....LLL", "OOJJJ..LTT"),
                "help.undo",
                UndoHistory.MAX_MOVES)));
    }

    static ModeSpecBuilder under(RuleSet rules) {
        return Presets.of(RuleSetId.MODERN, rules.withoutGravityOrLockTimer())
                .goal(FORGIVING)
                .ranking(Ranking.NONE)
                .headlines(Stat.SCORE)
                .details(Stat.TIME, Stat.PIECES);
    }
}
