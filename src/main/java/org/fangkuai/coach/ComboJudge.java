package org.fangkuai.coach;

import java.util.Optional;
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
        Continuation better = Continuation.of(move.position(), found.other().moves());
        int played = clears(Continuation.of(move.position(), found.played().moves()));
        int possible = clears(better);
        if (possible == 0 || found.loss() <= 0) {
            return MoveReview.best(move);
        }
        Reason reason = played == 0
                ? Reason.of(Fault.BREAKS_COMBO, possible)
                : Reason.of(Fault.SHORTENS_COMBO, possible - played);
        return MoveReview.worse(
                move,
                played == 0 ? LOSS_OF_A_BREAK : played < possible ? LOSS_OF_A_DEAD_END : LOSS_OF_A_RISK,
                new MoveReview.Advice(
                        better.moves(),
                        reason,
                        new Cost(Math.max(0, possible - played), Cost.Unit.COMBO),
                        Optional.empty(),
                        KeySequence.of(better.first().move(), legal)));
    }

    /** Counts how many consecutive moves at the start of a sequence clear lines. */
    private static int clears(Continuation line) {
        return line.find(step -> step.lines() == 0).orElse(line.steps().size());
    }
}
