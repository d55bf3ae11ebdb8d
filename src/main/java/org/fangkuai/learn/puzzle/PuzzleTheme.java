package org.fangkuai.learn.puzzle;

import java.util.List;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** What a puzzle practises. The names are stored, so they must not change. */
public enum PuzzleTheme {
    PERFECT_CLEAR,
    /** The slot is ready, or one piece away. */
    T_SPIN_DOUBLE,
    T_SPIN_TRIPLE,
    /** A T-spin double whose slot takes two or more pieces to build. */
    SLOT,
    DIG,
    COMBO,
    QUAD,
    SURVIVAL,
    /** Lines that no sequence of straight drops can clear. */
    TUCK;

    public static final List<PuzzleTheme> ALL = List.of(values());

    public Message label() {
        return Message.of("puzzleTheme." + Names.of(this));
    }
}
