package org.fangkuai.rules;

/**
 * What a lock achieved, which may be nothing.
 *
 * @param combo how many clearing locks came directly before this clearing one
 */
public record Clear(int rows, Spin spin, boolean perfect, int combo, boolean backToBack) {
    public static Clear plain(int rows) {
        return new Clear(rows, Spin.NONE, false, 0, false);
    }

    public boolean isDifficult() {
        return rows >= 4 || (rows > 0 && spin != Spin.NONE);
    }
}
