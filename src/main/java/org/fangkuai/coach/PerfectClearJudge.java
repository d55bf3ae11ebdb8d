package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.fangkuai.board.Placement;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.position.Move;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.solver.BestChance;
import org.fangkuai.solver.Problem;
import org.fangkuai.solver.Solver;
import org.fangkuai.solver.SolverRules;
import org.fangkuai.text.Message;

/** Grades a move by the chance of a perfect clear that it leaves, compared with the best move's. */
final class PerfectClearJudge implements MoveJudge {
    private static final BestChance.Effort EFFORT = new BestChance.Effort(42, 20_000);
    private static final long MAX_STEPS = 400_000;

    /** Throwing away a certain perfect clear is a mistake, and smaller drops of the chance cost in proportion. */
    private static final double LOSS_OF_A_CERTAIN_CLEAR = 1.5;

    /** The chances are estimated from a sample, so a smaller difference means nothing. */
    private static final double MARGIN = 0.1;

    /** In a mode that sets no limit, a perfect clear is planned within this many lines. */
    private static final int USUAL_LINES = 4;

    private final SolverRules rules;
    private final boolean goalLimitsLines;

    PerfectClearJudge(GameSetup setup) {
        rules = SolverRules.of(setup.spec().rules(), setup.handling().kicks());
        goalLimitsLines = setup.spec().strategy() == Strategy.PERFECT_CLEAR;
    }

    @Override
    public MoveReview judge(PlayedMove move, LegalMoves legal) {
        double played = best(move, move.played()::covers)
                .map(BestChance.Estimate::chance)
                .orElse(0.0);
        Optional<BestChance.Estimate> best = played > 1 - MARGIN
                ? Optional.empty()
                : best(move, placement -> legal.moves().stream().anyMatch(other -> other.covers(placement)))
                        .filter(found -> found.chance() > played + MARGIN);
        return best.flatMap(found -> legal.moves().stream()
                        .filter(other -> other.covers(found.placement()) && legal.allows(other))
                        .findFirst()
                        .map(better -> worse(move, legal, better, played, found.chance())))
                .orElseGet(() ->
                        played > 0 ? MoveReview.best(move).following(new Plan.PerfectClear()) : MoveReview.best(move));
    }

    private static MoveReview worse(PlayedMove move, LegalMoves legal, Move better, double played, double possible) {
        Message chances = Message.of("fault.chances", Math.round(100 * possible), Math.round(100 * played));
        return MoveReview.worse(
                move,
                LOSS_OF_A_CERTAIN_CLEAR * (possible - played),
                new MoveReview.Advice(
                        List.of(better),
                        Reason.of(Fault.MISSES_PERFECT_CLEAR, chances),
                        new Cost(100 * (possible - played), Cost.Unit.CHANCE),
                        Optional.empty(),
                        KeySequence.of(better, legal)));
    }

    /** Each move gets a new solver, because what an earlier search has cached would change how far the steps go, and so the grade. */
    private Optional<BestChance.Estimate> best(PlayedMove move, Predicate<Placement> playable) {
        Solver solver = new Solver(rules);
        return Problem.allOn(move.position().board()).stream()
                .filter(problem ->
                        problem.height() <= (goalLimitsLines ? move.before().linesLeft() : USUAL_LINES))
                .flatMap(problem -> {
                    BestChance search = solver.bestChance(problem, move.position(), playable, EFFORT, 0);
                    search.advance(MAX_STEPS);
                    return search.best().stream();
                })
                .max(Comparator.comparingDouble(BestChance.Estimate::chance));
    }
}
