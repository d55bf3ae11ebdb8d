package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import org.fangkuai.bot.Aim;
import org.fangkuai.bot.Beam;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Fingers;
import org.fangkuai.bot.Move;
import org.fangkuai.bot.Search;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Setup;
import org.fangkuai.replay.Turn;

/**
 * Grades placements, each from nothing but what its player could see. It asks two opinions, one of the mode's goal and one of
 * the stack alone, since there are more sound ways to play than the bot's. It belongs to one thread.
 */
public final class Coach {
    /** The bot's search is narrower than a beam, but sees further. What it would play itself is no mistake. */
    private static final int STEPS_OF_THE_BOT = 400;

    private static final double LOSS_OF_BOTS_CHOICE = 0.2;

    private final Setup setup;
    private final Aim aim;
    private final Bot hands;
    private final Opinion goal;
    private final Opinion stack;

    public Coach(Setup setup) {
        this.setup = setup;
        aim = Aim.of(setup.plan());
        hands = Bot.of(setup, Fingers.USUAL);
        goal = Opinion.ofTheGoal(setup);
        stack = Opinion.ofTheStack(setup);
    }

    public Verdict judge(Turn turn) {
        Dilemma dilemma = Dilemma.of(turn.seen(), hands);
        Opinion.Comparison forGoal = goal.compare(dilemma, turn.played());
        if (turn.wins() || forGoal.loss() <= 0) {
            return new Verdict(turn, 0, Optional.empty());
        }
        boolean covers = covered(turn, forGoal.played()) > 0;
        Opinion.Comparison forStack =
                Losses.isSlight(forGoal.loss(), covers) ? forGoal : stack.compare(dilemma, turn.played());
        Verdict.Advice advice = advice(turn, forGoal);
        double loss = new Losses(forGoal.loss(), forStack.loss())
                .together(advice.reason().fault(), covers);
        if (Grade.of(loss).isMistake() && isBotsChoice(dilemma, turn)) {
            return new Verdict(turn, LOSS_OF_BOTS_CHOICE, Optional.of(advice));
        }
        if (Grade.of(forStack.loss()).isMistake() && covered(turn, forStack.best()) < covered(turn, forGoal.best())) {
            // The goal's choice may cover cells too, as a T-spin's overhang does, and would then teach the wrong thing.
            advice = advice(turn, forStack);
        }
        return new Verdict(turn, loss, Optional.of(advice).filter(any -> Grade.of(loss) != Grade.BEST));
    }

    /** The best moves for the falling piece, best first. */
    public List<Move> suggest(Snapshot game, int count) {
        return goal.best(Dilemma.of(game, hands), 2 * count, move -> true).stream()
                .limit(count)
                .map(Beam.Line::first)
                .toList();
    }

    private Verdict.Advice advice(Turn turn, Opinion.Comparison found) {
        return new Verdict.Advice(
                found.best().moves(), Reasons.between(turn.seen(), aim, found.played(), found.best()));
    }

    private static int covered(Turn turn, Beam.Line line) {
        return Aftermath.of(turn.seen().well(), line.first()).covered().size();
    }

    private boolean isBotsChoice(Dilemma dilemma, Turn turn) {
        Search search = new Search(setup.plan().rules(), setup.handling().kicks(), aim.weights());
        search.consider(dilemma.outlook(), dilemma.moves());
        search.think(STEPS_OF_THE_BOT);
        return search.ranking().stream()
                .limit(1)
                .anyMatch(best -> best.move().covers(turn.lock().piece()));
    }
}
