package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.replay.PlayedMove;

/**
 * Grades a move by what it does to the combo. Ending it is a mistake if another move would have kept it going, whether
 * it ends at once or runs into a dead end among the pieces that the player could see.
 */
final class ComboJudge implements MoveJudge {
    private static final double LOSS_OF_A_BREAK = 1.5;
    private static final double LOSS_OF_A_DEAD_END = 1;

    /**
     * The loss for leaving a board that fewer of the unseen pieces fit. It is small enough that the move is still good.
     */
    private static final double LOSS_OF_A_RISK = 0.1;

    private final MoveRater rater;

    ComboJudge(MoveRater rater) {
        this.rater = rater;
    }

    @Override
    public MoveReview judge(PlayedMove move, LegalMoves legal) {
        MoveRater.Comparison found = rater.compare(legal, move.played());
        int played = clears(move.position(), found.played().moves());
        int possible = clears(move.position(), found.best().moves());
        if (possible == 0 || found.loss() <= 0) {
            return MoveReview.best(move);
        }
        if (played == 0) {
            return review(move, LOSS_OF_A_BREAK, found, Reason.of(Fault.BREAKS_COMBO, possible));
        }
        return played < possible
                ? review(move, LOSS_OF_A_DEAD_END, found, Reason.of(Fault.SHORTENS_COMBO, possible - played))
                : review(move, LOSS_OF_A_RISK, found, Reason.of(Fault.SEQUEL));
    }

    private static MoveReview review(PlayedMove move, double loss, MoveRater.Comparison found, Reason reason) {
        return new MoveReview(
                move, loss, Optional.of(new MoveReview.Advice(found.best().moves(), reason)));
    }

    /** Counts how many consecutive moves at the start of a sequence clear lines. */
    private static int clears(Position start, List<Move> line) {
        Position position = start;
        int clears = 0;
        for (Move move : line) {
            if (position.lock(move).clear().lines() == 0) {
                break;
            }
            position = position.play(position.moveTo(move.placement(), move.spin()));
            clears++;
        }
        return clears;
    }
}
