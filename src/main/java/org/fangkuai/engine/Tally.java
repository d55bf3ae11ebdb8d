package org.fangkuai.engine;

import org.fangkuai.rules.Chain;
import org.fangkuai.rules.Clear;
import org.fangkuai.rules.RuleSet;

/**
 * A game's counts.
 *
 * @param attack the rows of garbage that its clears were worth
 */
public record Tally(long score, int rows, int pieces, int attack, Chain chain) {
    public int level(RuleSet rules) {
        return rules.levels().level(score, rows);
    }

    Tally plus(long points) {
        return new Tally(score + points, rows, pieces, attack, chain);
    }

    Tally afterLock(Clear clear, RuleSet rules) {
        int rowsAfter = rows + clear.rows();
        long points = rules.scoring().points(clear, level(rules), rules.levels().level(score, rowsAfter));
        return new Tally(
                score + points, rowsAfter, pieces + 1, attack + rules.scoring().attack(clear), chain.after(clear));
    }
}
