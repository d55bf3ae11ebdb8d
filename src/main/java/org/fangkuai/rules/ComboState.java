package org.fangkuai.rules;

/**
 * The combo and back-to-back state that earlier locks pass on to the next line clear.
 *
 * @param clears how many consecutive locks have cleared lines
 * @param streak how many of the latest line clears were quads or spins, with no other clear between them
 */
public record ComboState(int clears, int streak) {
    public static final ComboState NONE = new ComboState(0, 0);

    /** A state whose streak is not known, beyond whether there is one. */
    public ComboState(int clears, boolean difficult) {
        this(clears, difficult ? 1 : 0);
    }

    /** Whether the next quad or spin is back-to-back. */
    public boolean difficult() {
        return streak > 0;
    }

    /** Returns the clear that a lock makes in this state. A {@code gain} of 0 breaks the streak. */
    public LineClear extend(int lines, Spin spin, boolean perfect, int gain, boolean hasGarbage) {
        return lines == 0
                ? new LineClear(0, spin, perfect, 0, false)
                : new LineClear(lines, spin, perfect, clears, streak, gain == 0 ? 0 : streak + gain, hasGarbage);
    }

    public ComboState after(LineClear clear) {
        return clear.lines() == 0 ? new ComboState(0, streak) : new ComboState(clears + 1, clear.streakAfter());
    }
}
