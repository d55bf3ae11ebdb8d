package org.fangkuai.session.result;

import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;

/** The kinds of line clear that a result counts. */
public enum ClearKind {
    SINGLE,
    DOUBLE,
    TRIPLE,
    QUAD,
    /** A spin that cleared any number of lines. */
    SPIN;

    static ClearKind of(LineClear clear) {
        if (clear.spin() != Spin.NONE) {
            return SPIN;
        }
        return switch (clear.lines()) {
            case 1 -> SINGLE;
            case 2 -> DOUBLE;
            case 3 -> TRIPLE;
            default -> QUAD;
        };
    }
}
