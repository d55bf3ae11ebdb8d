package org.fangkuai.mode.builtin;

import org.fangkuai.mode.Control;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpecBuilder;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.Strategy;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;

/** What all modes under one rule set have in common. Each mode starts from one of these, and says how it differs. */
final class Presets {
    private Presets() {}

    /** The Modern rules at a level that stays at 1. */
    static ModeSpecBuilder modern() {
        return of(RuleSetId.MODERN, Modern.atLevelOne());
    }

    /** Returns the preset for one of the rule sets. {@code rules} may be a variation of that rule set. */
    static ModeSpecBuilder of(RuleSetId id, RuleSet rules) {
        ModeSpecBuilder spec = new ModeSpecBuilder(Names.of(id), rules, RulesTexts.of(id, rules));
        return switch (id) {
            case CLASSIC -> spec.show(HudSpec.Extra.GHOST);
            case RETRO ->
                spec.show(HudSpec.Extra.GHOST_ON_REQUEST, HudSpec.Extra.DOS_SCREEN)
                        .controls(Control.ESCAPE_TWICE_ENDS);
            case MODERN ->
                spec.show(HudSpec.Extra.GHOST, HudSpec.Extra.CLEAR_NAMES, HudSpec.Extra.FINESSE)
                        .controls(Control.ALL_ROTATION_HINTS)
                        .strategy(Strategy.ATTACK);
            case NES ->
                spec.show(HudSpec.Extra.PIECE_COUNTS, HudSpec.Extra.CONSOLE_SCREEN)
                        .controls(Control.CONSOLE_BINDINGS, Control.ALL_ROTATION_HINTS)
                        .strategy(Strategy.QUADS)
                        .endsByItself();
        };
    }

    /** Makes a game a race to its goal, ranked by time. */
    static ModeSpecBuilder race(ModeSpecBuilder spec) {
        return spec.againstTheClock()
                .ranking(Ranking.FASTEST)
                .headlines(Stat.STOPWATCH, Stat.LINES_LEFT)
                .details(Stat.PIECES, Stat.PPS, Stat.KPP);
    }
}
