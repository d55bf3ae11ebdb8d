package org.fangkuai.rules.sets;

import static org.fangkuai.rules.Scoring.lookUp;

import org.fangkuai.board.Board;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.SpinRule;

/** Points and attack with T-spins, back-to-back, combos and perfect clears. */
record ModernScoring() implements Scoring {
    private static final int COMBO_POINTS = 50;
    private static final int PERFECT_CLEAR_ATTACK = 10;

    @Override
    public SpinRule spins() {
        return SpinRule.T_SPINS;
    }

    @Override
    public LineClear judge(Board filled, Spin spin, ComboState comboState) {
        int lines = filled.fullRows();
        boolean perfect = lines == filled.height();
        return comboState.extend(lines, spin, perfect, streakGain(lines, spin, perfect), /* hasGarbage= */ false);
    }

    @Override
    public long points(LineClear clear, int levelBefore, int levelAfter) {
        long base = switch (clear.spin()) {
            case NONE -> lookUp(clear.lines(), 0, 100, 300, 500, 800);
            case MINI -> lookUp(clear.lines(), 100, 200, 400);
            case FULL -> lookUp(clear.lines(), 400, 800, 1200, 1600);
        };
        long chained = clear.backToBack() ? base * 3 / 2 : base;
        return (chained + (long) COMBO_POINTS * clear.combo() + perfectClearBonus(clear)) * levelBefore;
    }

    @Override
    public int attack(LineClear clear) {
        if (clear.perfect()) {
            return PERFECT_CLEAR_ATTACK;
        }
        int base = switch (clear.spin()) {
            case NONE -> lookUp(clear.lines(), 0, 0, 1, 2, 4);
            case MINI -> lookUp(clear.lines(), 0, 0, 1);
            case FULL -> lookUp(clear.lines(), 0, 2, 4, 6);
        };
        return base + (clear.backToBack() ? 1 : 0) + lookUp(clear.combo(), 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5);
    }

    @Override
    public int softDropPoints() {
        return 1;
    }

    @Override
    public int hardDropPoints() {
        return 2;
    }

    private static int perfectClearBonus(LineClear clear) {
        return clear.perfect() ? lookUp(clear.lines(), 0, 800, 1200, 1800, clear.backToBack() ? 3200 : 2000) : 0;
    }
}
