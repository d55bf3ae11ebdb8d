package org.fangkuai.engine;

import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;

/**
 * A game's running totals.
 *
 * @param attack the garbage rows that its line clears were worth
 */
public record Counters(long score, int lines, int pieces, int attack, ComboState comboState) {
    public int level(RuleSet rules) {
        return rules.levels().level(score, lines);
    }

    Counters plus(long points) {
        return new Counters(score + points, lines, pieces, attack, comboState);
    }

    public Counters afterLock(LineClear clear, RuleSet rules) {
        int linesAfter = lines + clear.lines();
        long points = rules.scoring().points(clear, level(rules), rules.levels().level(score, linesAfter));
        return new Counters(
                score + points,
                linesAfter,
                pieces + 1,
                attack + rules.scoring().attack(clear),
                comboState.after(clear));
    }
}
