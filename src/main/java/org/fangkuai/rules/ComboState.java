package org.fangkuai.rules;

/**
 * What earlier locks leave for the next clear to build on.
 *
 * @param clears the clearing locks in a row so far
 * @param difficult whether the last clear was a difficult one
 */
public record ComboState(int clears, boolean difficult) {
    public static final ComboState NONE = new ComboState(0, false);

    public LineClear extend(int lines, Spin spin, boolean perfect) {
        LineClear alone = new LineClear(lines, spin, perfect, 0, false);
        return lines == 0 ? alone : new LineClear(lines, spin, perfect, clears, difficult && alone.isDifficult());
    }

    public ComboState after(LineClear clear) {
        return clear.lines() == 0 ? new ComboState(0, difficult) : new ComboState(clears + 1, clear.isDifficult());
    }
}
