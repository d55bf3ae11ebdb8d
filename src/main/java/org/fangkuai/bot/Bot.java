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
import org.fangkuai.bot.search.BotSearch;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.solver.SolverRules;

/**
 * The computer player. It sees only what a person would see, and plays by pressing the ordinary buttons. It is not
 * thread-safe.
 */
public final class Bot {
    /** The player name in the replays of the bot's games. */
    public static final String NAME = "Fangkuai";

    private static final int STEPS_PER_SLICE = 32;

    /** Limits how long the bot searches. */
    @FunctionalInterface
    public interface Budget {
        /** Returns how many more search steps are allowed, given the number already taken in this position. */
        long allowed(long taken);

        static Budget steps(long count) {
            return taken -> count - taken;
        }

        /** Returns a budget that lasts as long as a condition is true. */
        static Budget asLongAs(BooleanSupplier condition) {
            return taken -> condition.getAsBoolean() ? STEPS_PER_SLICE : 0;
        }
    }

    private final BotSearch search;
    private final InputSpeed inputSpeed;

    /** A bot with an evaluator alone. It plans no perfect clear, and makes no 180° rotation. */
    public Bot(RuleSet rules, KickStyle kicks, Evaluator.Factory evaluation, InputSpeed inputSpeed) {
        this(BotSearch.basic(rules, kicks, evaluation), inputSpeed);
    }

    private Bot(BotSearch search, InputSpeed inputSpeed) {
        this.search = search;
        this.inputSpeed = inputSpeed;
    }

    /** The bot at its full strength, playing for what the mode is about. */
    public static Bot of(GameSetup setup, InputSpeed inputSpeed) {
        ModeSpec spec = setup.spec();
        return new Bot(
                BotSearch.strongest(
                        SolverRules.of(spec.rules(), setup.handling().kicks()),
                        spec.strategy(),
                        Evaluators.strongest(spec)),
                inputSpeed);
    }

    /** Returns the pathfinder for the falling piece. A piece must be falling. */
    public Pathfinder pathfinder(Snapshot game) {
        return Pathfinder.of(game.visibleToPlayer(), search.generators(), inputSpeed);
    }

    /** Returns the pathfinder's moves, best first. */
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
                .firstOf(rank(game, pathfinder.movement(), pathfinder.humanMoves(), budget))
                .map(Route::move);
    }

    private List<Move> rank(Snapshot game, MovementLimit movement, List<Move> moves, Budget budget) {
        search.consider(VisibleState.of(game, movement), moves);
        long allowed = budget.allowed(search.steps());
        while (allowed > 0 && search.think(allowed)) {
            allowed = budget.allowed(search.steps());
        }
        return search.ranking();
    }

    /** Returns the route of the best move, or empty if the bot can only wait. */
    public Optional<Route> decide(Snapshot game, Budget budget) {
        Pathfinder pathfinder = pathfinder(game);
        return pathfinder.firstOf(rank(game, pathfinder, budget));
    }
}
