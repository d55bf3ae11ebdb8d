package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Strategy;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.search.BeamSearch;
import org.fangkuai.bot.search.BestFirstSearch;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.replay.PlayedMove;

/**
 * Grades placements, each from nothing but what its player could see. It asks two opinions, one of the mode's goal and one of
 * the stack alone, since there are more sound ways to play than the bot's. It belongs to one thread.
 */
public final class Coach {
    /** The bot's search is narrower than a beam, but sees further. What it would play itself is no mistake. */
    private static final int STEPS_OF_THE_BOT = 400;

    private static final double LOSS_OF_BOTS_CHOICE = 0.2;

    private final GameSetup setup;
    private final Strategy strategy;
    private final Bot hands;
    private final MoveRater goal;
    private final MoveRater stack;

    public Coach(GameSetup setup) {
        this.setup = setup;
        strategy = Strategy.of(setup.spec());
        hands = Bot.of(setup, InputSpeed.DEFAULT);
        goal = MoveRater.ofTheGoal(setup);
        stack = MoveRater.ofTheStack(setup);
    }

    public MoveReview judge(PlayedMove playedMove) {
        LegalMoves legalMoves = LegalMoves.of(playedMove.seen(), hands);
        MoveRater.Comparison forGoal = goal.compare(legalMoves, playedMove.played());
        if (playedMove.wins() || forGoal.loss() <= 0) {
            return new MoveReview(playedMove, 0, Optional.empty());
        }
        boolean covers = covered(playedMove, forGoal.played()) > 0;
        MoveRater.Comparison forStack =
                Losses.isSlight(forGoal.loss(), covers) ? forGoal : stack.compare(legalMoves, playedMove.played());
        MoveReview.Advice advice = advice(playedMove, forGoal);
        double loss = new Losses(forGoal.loss(), forStack.loss())
                .together(advice.reason().fault(), covers);
        if (Grade.of(loss).isMistake() && isBotsChoice(legalMoves, playedMove)) {
            return new MoveReview(playedMove, LOSS_OF_BOTS_CHOICE, Optional.of(advice));
        }
        if (Grade.of(forStack.loss()).isMistake()
                && covered(playedMove, forStack.best()) < covered(playedMove, forGoal.best())) {
            // The goal's choice may cover cells too, as a T-spin's overhang does, and would then teach the wrong thing.
            advice = advice(playedMove, forStack);
        }
        return new MoveReview(playedMove, loss, Optional.of(advice).filter(any -> Grade.of(loss) != Grade.BEST));
    }

    /** The best moves for the falling piece, best first. */
    public List<Move> suggest(Snapshot game, int count) {
        return goal.best(LegalMoves.of(game, hands), 2 * count, move -> true).stream()
                .limit(count)
                .map(BeamSearch.Line::first)
                .toList();
    }

    private MoveReview.Advice advice(PlayedMove playedMove, MoveRater.Comparison found) {
        return new MoveReview.Advice(
                found.best().moves(), FaultDetector.between(playedMove.seen(), strategy, found.played(), found.best()));
    }

    private static int covered(PlayedMove playedMove, BeamSearch.Line line) {
        return PlacementAnalysis.of(playedMove.seen().board(), line.first())
                .covered()
                .size();
    }

    private boolean isBotsChoice(LegalMoves legalMoves, PlayedMove playedMove) {
        BestFirstSearch search =
                new BestFirstSearch(setup.spec().rules(), setup.handling().kicks(), strategy.weights());
        search.consider(legalMoves.visible(), legalMoves.moves());
        search.think(STEPS_OF_THE_BOT);
        return search.ranking().stream()
                .limit(1)
                .anyMatch(best -> best.move().covers(playedMove.lock().piece()));
    }
}
