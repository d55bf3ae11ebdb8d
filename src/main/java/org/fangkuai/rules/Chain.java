package org.fangkuai.rules;

/**
 * What earlier locks leave for the next clear to build on.
 *
 * @param clears the clearing locks in a row so far
 * @param difficult whether the last clear was a difficult one
 */
public record Chain(int clears, boolean difficult) {
    public static final Chain NONE = new Chain(0, false);

    public Clear extend(int rows, Spin spin, boolean perfect) {
        Clear alone = new Clear(rows, spin, perfect, 0, false);
        return rows == 0 ? alone : new Clear(rows, spin, perfect, clears, difficult && alone.isDifficult());
    }

    public Chain after(Clear clear) {
        return clear.rows() == 0 ? new Chain(0, difficult) : new Chain(clears + 1, clear.isDifficult());
    }
}
