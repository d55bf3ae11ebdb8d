package org.fangkuai.rules;

/** The buttons 1, 2 and 3. Difficulty is chosen by the player; the level is earned. */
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
