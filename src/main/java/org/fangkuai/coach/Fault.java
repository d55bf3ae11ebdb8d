package org.fangkuai.coach;

import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** The kinds of thing that can be wrong with a placement. Of several, the first is named. */
public enum Fault {
    TOPS_OUT,
    MISSES_SPIN,
    MISSES_QUAD,
    WASTES_SLOT,
    BLOCKS_WELL,
    COVERS,
    SEALS,
    BURIES,
    NO_PLACE,
    BURNS,
    MISSES_LINES,
    SHAFT,
    TOO_HIGH,
    FINISHES_LATER,
    UNEVEN,
    /** The difference shows only in the line that follows. */
    SEQUEL,
    /** These two are only for games that are played for a combo. */
    BREAKS_COMBO,
    SHORTENS_COMBO;

    /** Whether it throws away what the mode is played for, so that a sound stack is no excuse. */
    boolean spoilsTheGoal() {
        return this == MISSES_SPIN || this == MISSES_QUAD || this == WASTES_SLOT;
    }

    /** Its name in the output of {@code review --json}. Two were released under earlier names, which they keep. */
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
