package org.fangkuai.rules;

/**
 * The lines, spin and bonuses of one lock. A lock that clears nothing has 0 lines.
 *
 * @param combo how many consecutive locks cleared lines directly before this one; 0 if this one clears none
 */
public record LineClear(int lines, Spin spin, boolean perfect, int combo, boolean backToBack) {
    public static LineClear plain(int lines) {
        return new LineClear(lines, Spin.NONE, false, 0, false);
    }

    public boolean isDifficult() {
        return lines >= 4 || (lines > 0 && spin != Spin.NONE);
    }
}
