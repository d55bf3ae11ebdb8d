package org.fangkuai.rules;

import static org.fangkuai.rules.Scoring.lookUp;

import org.fangkuai.board.Board;

/**
 * TETR.IO's spins, points and attack table, in which a combo multiplies the attack.
 *
 * @param chaining whether the back-to-back bonus grows with the streak, instead of being one row
 * @param garbageBonus whether a quad or spin that clears garbage sends one more row
 */
public record TetrioScoring(
        SpinRule spins, boolean chaining, Charging charging, AllClear allClear, boolean garbageBonus)
        implements Scoring {
    /** The table of a game that sets no option. */
    public static final TetrioScoring DEFAULT =
            new TetrioScoring(SpinRule.T_ONLY, false, Charging.OFF, new AllClear(10, 0, true), false);

    /** The table of ranked matches. */
    public static final TetrioScoring LEAGUE =
            new TetrioScoring(SpinRule.ALL_MINI_PLUS, false, new Charging(true, 4, 3), new AllClear(5, 1, false), true);

    private static final int COMBO_POINTS = 50;
    private static final int ALL_CLEAR_POINTS = 3500;

    /** When a streak longer than {@code from} is broken, it sends {@code base} rows and one for each clear beyond. */
    public record Charging(boolean on, int from, int base) {
        public static final Charging OFF = new Charging(false, 4, 0);

        int surge(int streak) {
            return on && streak > from ? streak - from + base : 0;
        }
    }

    /**
     * What a perfect clear earns.
     *
     * @param rows the garbage that it sends in addition to its lines' own
     * @param streak what it adds to the back-to-back streak; with 0 it counts as any other clear
     * @param stacks whether a quad or spin then adds its own 1 as well
     */
    public record AllClear(int rows, int streak, boolean stacks) {}

    @Override
    public int streakGain(int lines, Spin spin, boolean perfect) {
        int own = Scoring.super.streakGain(lines, spin, perfect);
        return perfect && allClear.streak() > 0 ? allClear.streak() + (allClear.stacks() ? own : 0) : own;
    }

    @Override
    public LineClear judge(Board filled, Spin spin, ComboState comboState) {
        int lines = filled.fullRows();
        boolean perfect = lines == filled.height();
        boolean hasGarbage = filled.rows().stream().anyMatch(row -> row.isFull() && row.hasGarbage());
        return comboState.extend(lines, spin, perfect, streakGain(lines, spin, perfect), hasGarbage);
    }

    @Override
    public long points(LineClear clear, int levelBefore, int levelAfter) {
        long base = switch (clear.spin()) {
            case NONE -> lookUp(clear.lines(), 0, 100, 300, 500, 800);
            case MINI -> lookUp(clear.lines(), 100, 200, 400, 800, 1600);
            case FULL -> lookUp(clear.lines(), 400, 800, 1200, 1600, 2600);
        };
        long chained = clear.backToBack() ? base * 3 / 2 : base;
        return (chained + (long) COMBO_POINTS * clear.combo() + (clear.perfect() ? ALL_CLEAR_POINTS : 0)) * levelAfter;
    }

    @Override
    public int attack(LineClear clear) {
        if (clear.lines() == 0) {
            return 0;
        }
        return (int) lineAttack(clear) + garbageBonus(clear) + (clear.perfect() ? allClear.rows() : 0) + surge(clear);
    }

    /** Returns the attack of a clear's lines with its combo and back-to-back, before it is rounded down. */
    public double lineAttack(LineClear clear) {
        return withCombo(baseAttack(clear) + backToBackBonus(clear.streakAfter()), clear.combo());
    }

    public int garbageBonus(LineClear clear) {
        return garbageBonus && clear.hasGarbage() && clear.isDifficult() ? 1 : 0;
    }

    /** Returns the rows that a clear sends by breaking a charged streak. */
    public int surge(LineClear clear) {
        return clear.streakAfter() == 0 ? charge(clear.streakBefore()) : 0;
    }

    @Override
    public int charge(int streak) {
        return charging.surge(streak);
    }

    @Override
    public int softDropPoints() {
        return 1;
    }

    @Override
    public int hardDropPoints() {
        return 2;
    }

    private static int baseAttack(LineClear clear) {
        return clear.spin() == Spin.FULL ? lookUp(clear.lines(), 0, 2, 4, 6, 10) : lookUp(clear.lines(), 0, 0, 1, 2, 4);
    }

    private double backToBackBonus(int streak) {
        if (streak < 2) {
            return 0;
        }
        double level = StrictMath.log(1 + 0.8 * (streak - 1));
        return chaining ? Math.floor(1 + level) + (streak > 2 ? (1 + level % 1) / 3 : 0) : 1;
    }

    /** A long combo of singles, which have nothing to multiply, still sends a little. */
    private static double withCombo(double attack, int combo) {
        double multiplied = attack * (1 + 0.25 * combo);
        return combo > 1 ? Math.max(multiplied, StrictMath.log(1 + 1.25 * combo)) : multiplied;
    }
}
