package org.fangkuai.coach;

import org.fangkuai.bot.Bot;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/** Grades each move using only what its player could see. A coach is not thread-safe. */
public final class Coach {
    /** This rises whenever grades change, so that stored reviews can be redone. */
    public static final int VERSION = 2;

    private final Bot bot;

    private final MoveJudge judge;

    /** A coach for the mode's own goal. */
    public Coach(GameSetup setup) {
        this(setup, setup.spec().strategy());
    }

    public Coach(GameSetup setup, Strategy goal) {
        bot = new Bot(setup.spec().rules(), setup.handling().kicks(), Evaluators.of(goal), InputSpeed.DEFAULT);
        CostModel model = CostModel.of(setup.spec(), goal);
        MoveRater rater = new MoveRater(setup, model);
        judge = switch (goal) {
            case COMBO -> new ComboJudge(rater);
            case PERFECT_CLEAR -> new PerfectClearJudge(setup);
            default -> new CostJudge(setup, goal, model, rater);
        };
    }

    /** Returns the strategy that plays for a goal under a game's rules, and refuses a goal that those rules do not have. */
    public static Strategy goalFor(Strategy goal, GameSetup setup) {
        if (setup.spec().rules().scoring().hasSpins() || goal == Strategy.SPRINT || goal == Strategy.DIG) {
            return goal;
        }
        if (goal == Strategy.SCORE) {
            // Without spins, the mode's own strategy is how it scores.
            return setup.spec().strategy();
        }
        throw new BadInputException("error.review.goal", Names.of(goal));
    }

    /** Grades a move of a game whose plans are known. A move that follows a plan is never marked down. */
    public MoveReview judge(PlayedMove move, Plans plans) {
        return plans.followedBy(move)
                .map(plan -> MoveReview.best(move).following(plan))
                .orElseGet(() -> judge(move))
                .leaving(plans.departureAt(move));
    }

    /**
     * Grades a move. If no move in the position can be reproduced with key presses, there is nothing to compare with,
     * and the move is left unjudged.
     */
    public MoveReview judge(PlayedMove move) {
        if (move.before().game().falling() == null) {
            return MoveReview.unjudged(move);
        }
        LegalMoves legal = LegalMoves.of(move.before(), bot);
        return legal.moves().stream().anyMatch(legal::allows) ? judge.judge(move, legal) : MoveReview.unjudged(move);
    }
}
