package org.fangkuai.solver;

import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.Modern;

/**
 * How pieces may be played. Each starts above the stack, in any column and orientation.
 *
 * @param rules the rule set whose kicks apply; its pieces must spawn facing north
 * @param softDrops false if pieces only go straight down
 */
public record SolverRules(RuleSet rules, KickStyle kicks, boolean halfTurns, boolean softDrops, boolean hold) {
    /** The Modern rules with SRS and quarter turns, as other solvers assume. */
    public static final SolverRules STANDARD = new SolverRules(Modern.atLevelOne(), KickStyle.SRS, false, true, true);

    /** Everything that a player with these kicks can do under some rules. */
    public static SolverRules of(RuleSet rules, KickStyle kicks) {
        return new SolverRules(rules, kicks, rules.buttons().contains(Button.HALF), true, rules.hasHold());
    }

    /** The same, but under rules whose pieces do not all spawn facing north, only the drops that any rules allow. */
    public static SolverRules nearest(RuleSet rules, KickStyle kicks) {
        boolean facesNorth = Piece.ALL.stream()
                .allMatch(piece -> rules.rotation().spawnShape(piece).equals(piece.facing(Orientation.NORTH)));
        return facesNorth && !rules.randomiser().dealsAnyOrientation()
                ? of(rules, kicks)
                : STANDARD.withSoftDrops(false).withHold(rules.hasHold());
    }

    public SolverRules withSoftDrops(boolean allowed) {
        return new SolverRules(rules, kicks, halfTurns, allowed, hold);
    }

    public SolverRules withHold(boolean allowed) {
        return new SolverRules(rules, kicks, halfTurns, softDrops, allowed);
    }
}
