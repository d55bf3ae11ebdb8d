package org.fangkuai.rules;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One edition of the rules. A replay names the revision that it was played under, so correcting a rule breaks none.
 *
 * <p>The rule sets always hold today's rules. To correct one, add a revision that changes nothing, make it
 * {@link #CURRENT}, and give each earlier revision a function that puts the old rule back.
 *
 * @param restore turns today's rules into those of this revision
 */
public record RulesRevision(int number, UnaryOperator<RuleSet> restore) {
    public static final RulesRevision CURRENT = new RulesRevision(1, UnaryOperator.identity());
    public static final List<RulesRevision> ALL = List.of(CURRENT);
}
