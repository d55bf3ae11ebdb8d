package org.fangkuai.rules;

/** The difficulty, which the player selects as 1, 2 or 3. Unlike the level, it does not rise with progress. */
public enum Difficulty {
    EASY,
    NORMAL,
    HARD;

    public static Difficulty numbered(int number) {
        return values()[number - 1];
    }

    public int number() {
        return ordinal() + 1;
    }

    public Difficulty easier(Difficulty other) {
        return compareTo(other) <= 0 ? this : other;
    }
}
