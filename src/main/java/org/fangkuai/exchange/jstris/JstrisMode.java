package org.fangkuai.exchange.jstris;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.mode.builtin.GameKind;

/** The modes of Jstris that need nothing but the replay. */
enum JstrisMode {
    SPRINT(1, GameKind.SPRINT, 40, 20, 100, 1000),
    PRACTICE(2, GameKind.FREE_PLAY),
    CHEESE(3, GameKind.DIG, 10, 18, 100),
    SURVIVAL(4, GameKind.DIG),
    ULTRA(5, GameKind.ULTRA),
    T_SPIN_DOUBLES(7, GameKind.FREE_PLAY),
    PERFECT_CLEARS(8, GameKind.PERFECT_CLEAR);

    private final int number;
    private final GameKind kind;
    private final List<Integer> lengths;

    JstrisMode(int number, GameKind kind, Integer... lengths) {
        this.number = number;
        this.kind = kind;
        this.lengths = List.of(lengths);
    }

    /** A sprint may also have the number 0. */
    static Optional<JstrisMode> numbered(int number) {
        return Stream.of(values())
                .filter(mode -> mode.number == Math.max(1, number))
                .findFirst();
    }

    GameKind kind() {
        return kind;
    }

    /** Returns the lines of a race with the given length, which is numbered from 1. Any other game has 0. */
    int lines(int length) {
        return length >= 1 && length <= lengths.size() ? lengths.get(length - 1) : 0;
    }
}
