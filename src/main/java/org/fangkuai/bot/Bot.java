package org.fangkuai.bot;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.fangkuai.bot.eval.Evaluator;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.bot.path.Route;
import org.fangkuai.bot.search.BestFirstSearch;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;

/** A player. It is shown only what a person sees, and answers with presses of the ordinary buttons. It belongs to one thread. */
public final class Bot {
    /** The name under which its games are signed. */
    public static final String NAME = "Fangkuai";

    private static final int STEPS_PER_SLICE = 32;

    /** Says whether to go on thinking. */
    @FunctionalInterface
    public interface Budget {
        /** The further steps allowed, given those taken in this position. */
        long allowed(long taken);

        static Budget steps(long count) {
            return taken -> count - taken;
        }

        /** For as long as a condition holds. */
        static Budget asLongAs(BooleanSupplier condition) {
            return taken -> condition.getAsBoolean() ? STEPS_PER_SLICE : 0;
        }
    }

    private final BestFirstSearch search;
    private final InputSpeed inputSpeed;

    public Bot(RuleSet rules, KickStyle kicks, Evaluator.Factory evaluation, InputSpeed inputSpeed) {
        search = new BestFirstSearch(rules, kicks, evaluation);
        this.inputSpeed = inputSpeed;
    }

    public static Bot of(GameSetup setup, InputSpeed inputSpeed) {
        ModeSpec spec = setup.spec();
        return new Bot(spec.rules(), setup.handling().kicks(), Evaluators.of(spec.strategy()), inputSpeed);
    }

    /** A piece must be falling. */
    public Pathfinder pathfinder(Snapshot game) {
        return Pathfinder.of(game.asSeen(), search.generators(), inputSpeed);
    }

    /** The moves of a repertoire, best first. */
    public List<Move> rank(Snapshot game, Pathfinder pathfinder, Budget budget) {
        return rank(game, pathfinder.movement(), pathfinder.moves(), budget);
    }

    public List<Move> movesFromTheSpawn(VisibleState visible) {
        return search.movesIn(visible);
    }

    /** The best move that a person could make. */
    public Optional<Move> advise(Snapshot game, Budget budget) {
        Pathfinder pathfinder = pathfinder(game);
        return pathfinder
                .firstOf(rank(game, pathfinder.movement(), pathfinder.movesByHand(), budget))
                .map(Route::move);
    }

    private List<Move> rank(Snapshot game, MovementLimit movement, List<Move> moves, Budget budget) {
        search.consider(VisibleState.of(game, movement), moves);
        long allowed = budget.allowed(search.steps());
        while (allowed > 0 && search.think(allowed)) {
            allowed = budget.allowed(search.steps());
        }
        return search.ranking().stream().map(BestFirstSearch.Rated::move).toList();
    }

    /** Empty if nothing can be done but to wait. */
    public Optional<Route> decide(Snapshot game, Budget budget) {
        Pathfinder pathfinder = pathfinder(game);
        return pathfinder.firstOf(rank(game, pathfinder, budget));
    }
}
