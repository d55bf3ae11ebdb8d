package org.fangkuai.rules;

/**
 * The combo and back-to-back state that earlier locks pass on to the next line clear.
 *
 * @param clears how many consecutive locks have cleared lines
 * @param difficult whether the last line clear was a quad or a spin, which allows a back-to-back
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
