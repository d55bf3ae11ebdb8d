package org.fangkuai.rules;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One version of the rules. A replay names the revision that it was played under, so correcting a rule breaks no
 * replay.
 *
 * <p>The rule sets always hold the current rules. To correct a rule, add a revision that changes nothing, make it
 * {@link #CURRENT}, and give each earlier revision a function that puts the old rule back.
 *
 * @param restore converts the current rules into the rules of this revision
 */
public record RulesRevision(int number, UnaryOperator<RuleSet> restore) {
    public static final RulesRevision CURRENT = new RulesRevision(1, UnaryOperator.identity());
    public static final List<RulesRevision> ALL = List.of(CURRENT);
}
