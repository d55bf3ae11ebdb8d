package org.fangkuai.mode;

import java.util.Set;
import org.fangkuai.engine.Goal;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.engine.UndoHistory;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.RulesRevision;

/**
 * Everything that a mode declares about its games, once its options are chosen. The rest of the program reads this, and
 * never asks which mode or rule set it has.
 *
 * @param rulesName the name of the rule set, for exports only
 * @param countdown the time before the first piece
 * @param endsByItself whether a game ends even for a player who makes no mistake
 */
public record ModeSpec(
        String rulesName,
        RuleSet rules,
        RulesHelp help,
        StartingPosition start,
        Goal goal,
        Ranking ranking,
        Seats seats,
        long countdown,
        boolean endsByItself,
        Strategy strategy,
        HudSpec hud,
        Set<Control> controls) {

    public ModeSpec {
        controls = Set.copyOf(controls);
    }

    public boolean has(Control control) {
        return controls.contains(control);
    }

    /** How many moves in a row the player may take back. */
    public int undoLimit() {
        return has(Control.UNDO) ? UndoHistory.MAX_MOVES : 0;
    }

    ModeSpec under(RulesRevision revision) {
        return new ModeSpec(
                rulesName,
                revision.restore().apply(rules),
                help,
                start,
                goal,
                ranking,
                seats,
                countdown,
                endsByItself,
                strategy,
                hud,
                controls);
    }
}
