package org.fangkuai.replay;

import java.util.List;
import org.fangkuai.board.Piece;
import org.fangkuai.mode.GameStart;

/**
 * What happened on one board of a {@link MoveList}.
 *
 * @param pieces the pieces in the order in which they were dealt, in whole bags, and at least as far as the last
 *     previews
 * @param steps in order of time; the last one is a {@link Step.Ended}
 */
public record BoardLog(ReplayInfo info, GameStart gameStart, List<Piece> pieces, List<Step> steps) {
    public BoardLog {
        pieces = List.copyOf(pieces);
        steps = List.copyOf(steps);
    }

    /** The time at which the game on this board ended. */
    public long length() {
        return steps.get(steps.size() - 1).time();
    }
}
