package org.fangkuai.coach;

import org.fangkuai.replay.PlayedMove;

/** One way to grade moves. Each {@link Strategy} has the one that fits what it plays for. */
interface MoveJudge {
    MoveReview judge(PlayedMove move, LegalMoves legal);
}
