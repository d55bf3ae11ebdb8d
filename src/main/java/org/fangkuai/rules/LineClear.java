package org.fangkuai.rules;

/**
 * The lines, spin and bonuses of one lock. A lock that clears nothing has 0 lines, and no combo or streak.
 *
 * @param combo how many consecutive locks cleared lines directly before this one
 * @param streakBefore the {@linkplain ComboState#streak back-to-back streak} before this clear
 * @param streakAfter the streak after it, which is 0 if this clear broke it
 * @param hasGarbage whether a cleared row held garbage, under rules that reward this
 */
public record LineClear(
        int lines, Spin spin, boolean perfect, int combo, int streakBefore, int streakAfter, boolean hasGarbage) {

    /** A clear that at most begins a back-to-back streak, or is the second of one. */
    public LineClear(int lines, Spin spin, boolean perfect, int combo, boolean backToBack) {
        this(lines, spin, perfect, combo, backToBack ? 1 : 0, backToBack ? 2 : isDifficult(lines, spin) ? 1 : 0, false);
    }

    public static LineClear plain(int lines) {
        return new LineClear(lines, Spin.NONE, false, 0, false);
    }

    /** Whether a clear is a quad or a spin. */
    public static boolean isDifficult(int lines, Spin spin) {
        return lines >= 4 || (lines > 0 && spin != Spin.NONE);
    }

    public boolean isDifficult() {
        return isDifficult(lines, spin);
    }

    public boolean backToBack() {
        return streakAfter > 1;
    }
}
