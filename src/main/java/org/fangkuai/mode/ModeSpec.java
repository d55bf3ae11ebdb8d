package org.fangkuai.mode;

import org.fangkuai.engine.Goal;
import org.fangkuai.mode.goals.ClearLines;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.Timing;
import org.fangkuai.rules.sets.RuleSetId;

/** What a mode comes to, once its options are chosen. */
public record ModeSpec(RuleSetId ruleSetId, RuleSet rules, Goal goal, Ranking ranking, HudSpec display) {
    private static final long COUNTDOWN = 2 * Time.SECOND;

    /** A game against the clock has a countdown, and restarts at a tap. */
    public boolean isTimed() {
        return ranking.isTimed();
    }

    public long countdown() {
        return isTimed() || hasRival() ? COUNTDOWN : 0;
    }

    public boolean hasRival() {
        return ranking == Ranking.WINS;
    }

    /** Whether it plays as a console does: without the player's handling, and with its own bindings if there are any. */
    public boolean isConsole() {
        return rules.timing() instanceof Timing.Framed;
    }

    /** Whether it is a race to a number of rows, which is timed at each ten. */
    public boolean hasSplits() {
        return ranking == Ranking.FASTEST && goal instanceof ClearLines;
    }

    /** Whether extra presses are counted. */
    public boolean hasFinesse() {
        return ruleSetId == RuleSetId.MODERN;
    }

    public boolean hasHold() {
        return rules.buttons().contains(Button.HOLD);
    }
}
