package org.fangkuai.coach;

import java.util.Optional;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.search.BeamSearch;
import org.fangkuai.bot.search.BestFirstSearch;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.PlayedMove;

/**
 * Grades a move by two ratings: one for the mode's goal, and one for the stack alone. The bot's way is not the only
 * good way to play, so a move must be bad under both ratings to be a mistake.
 */
final class StackingJudge implements MoveJudge {
    /**
     * The bot's search is narrower than a beam search, but looks further ahead. A move that the bot would play after
     * this many steps is not a mistake.
     */
    private static final int STEPS_OF_THE_BOT = 400;

    private static final double LOSS_OF_BOTS_CHOICE = 0.2;

    private final GameSetup setup;
    private final Strategy strategy;
    private final MoveRater goal;
    private final MoveRater stack;

    StackingJudge(GameSetup setup, MoveRater goal) {
        this.setup = setup;
        this.goal = goal;
        strategy = MoveRater.judgedAs(setup.spec().strategy());
        stack = MoveRater.forStack(setup);
    }

    @Override
    public MoveReview judge(PlayedMove move, LegalMoves legal) {
        MoveRater.Comparison forGoal = goal.compare(legal, move.played());
        if (move.wins() || forGoal.loss() <= 0) {
            return MoveReview.best(move);
        }
        boolean covers = covered(move, forGoal.played()) > 0;
        MoveRater.Comparison forStack =
                Losses.isSlight(forGoal.loss(), covers) ? forGoal : stack.compare(legal, move.played());
        MoveReview.Advice advice = advice(move, forGoal);
        double loss = new Losses(forGoal.loss(), forStack.loss())
                .combined(advice.reason().fault(), covers);
        if (Grade.of(loss).isMistake() && isBotsChoice(legal, move)) {
            return new MoveReview(move, LOSS_OF_BOTS_CHOICE, Optional.of(advice));
        }
        if (Grade.of(forStack.loss()).isMistake() && covered(move, forStack.best()) < covered(move, forGoal.best())) {
            // The best move for the goal may cover cells too, as a T-spin's overhang does, so recommending it would
            // teach the wrong lesson.
            advice = advice(move, forStack);
        }
        return new MoveReview(move, loss, Optional.of(advice).filter(any -> Grade.of(loss) != Grade.BEST));
    }

    private MoveReview.Advice advice(PlayedMove move, MoveRater.Comparison found) {
        return new MoveReview.Advice(
                found.best().moves(), FaultDetector.between(move.position(), strategy, found.played(), found.best()));
    }

    private static int covered(PlayedMove move, BeamSearch.Line line) {
        return PlacementAnalysis.of(move.position(), line.first()).covered().size();
    }

    private boolean isBotsChoice(LegalMoves legal, PlayedMove move) {
        BestFirstSearch search =
                new BestFirstSearch(setup.spec().rules(), setup.handling().kicks(), Evaluators.of(strategy));
        search.consider(legal.visible(), legal.moves());
        search.think(STEPS_OF_THE_BOT);
        return search.ranking().stream()
                .limit(1)
                .anyMatch(best -> best.move().covers(move.lock().piece()));
    }
}
