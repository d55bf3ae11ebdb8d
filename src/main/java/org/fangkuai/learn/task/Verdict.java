package org.fangkuai.learn.task;

import java.util.List;
import org.fangkuai.board.Cell;
import org.fangkuai.text.Message;

/** How an attempt at a task stands. */
public sealed interface Verdict {
    Verdict OPEN = new Open();
    Verdict SOLVED = new Solved();

    /** The player plays on. */
    record Open() implements Verdict {}

    record Solved() implements Verdict {}

    /**
     * The objective can no longer be reached.
     *
     * @param reason one or two sentences that tell the player why
     * @param cells the empty cells to point at, such as holes, on the board after the last move
     */
    record Failed(Message reason, List<Cell> cells) implements Verdict {
        public Failed {
            cells = List.copyOf(cells);
        }
    }

    static Verdict failed(String key, Object... arguments) {
        return new Failed(Message.of(key, arguments), List.of());
    }
}
