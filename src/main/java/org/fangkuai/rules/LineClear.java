package org.fangkuai.rules;

/**
 * What a lock achieved, which may be nothing.
 *
 * @param combo how many clearing locks came directly before this clearing one
 */
public record LineClear(int lines, Spin spin, boolean perfect, int combo, boolean backToBack) {
    public static LineClear plain(int lines) {
        return new LineClear(lines, Spin.NONE, false, 0, false);
    }

    public boolean isDifficult() {
        return lines >= 4 || (lines > 0 && spin != Spin.NONE);
    }
}
