package org.fangkuai.coach;

import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** The kinds of problem that a placement can have. If several apply, the first in this order is reported. */
public enum Fault {
    TOPS_OUT,
    MISSES_SPIN,
    MISSES_QUAD,
    BLOCKS_WELL,
    BREAKS_BACK_TO_BACK,
    WASTES_SLOT,
    MISSES_PERFECT_CLEAR,
    COVERS,
    IGNORES_GARBAGE,
    SEALS,
    SHAFT,
    TOWER,
    DELAYS_CLEAR,
    BURIES,
    WASTES_T,
    BURNS,
    NO_PLACE,
    MISSES_LINES,
    TOO_HIGH,
    FINISHES_LATER,
    UNEVEN,
    /** A spin or a quad that the visible pieces could have made is gone. */
    LOSES_CLEAR,
    /** The move is worse only because of the moves that follow it. */
    SEQUEL,
    /** These two are only for games that are played for a combo. */
    BREAKS_COMBO,
    SHORTENS_COMBO;

    /**
     * Returns the name used in the output of {@code review --json}. Two faults were released under earlier names, and
     * keep them.
     */
    public String id() {
        return switch (this) {
            case MISSES_QUAD -> "missesFour";
            case MISSES_LINES -> "missesRows";
            default -> Names.of(this);
        };
    }

    public Message label() {
        return Message.of(key("name"));
    }

    String key(String part) {
        return "fault." + Names.of(this) + "." + part;
    }
}
