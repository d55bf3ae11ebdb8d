package org.fangkuai.session.players;

import java.util.Optional;
import java.util.function.Supplier;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.bot.path.Route;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.text.BadInputException;

/** Decides the moves of a well. It is asked on a thread of its own, and may take its time. */
public interface MoveSource extends AutoCloseable {
    /** Empty if nothing can be done but to wait. A {@link BadInputException} forfeits the game. */
    Optional<Route> decide(Snapshot game);

    /** Gets ready while the countdown runs. */
    default void prepare() {}

    /** Any thread may call this, also while it decides. */
    @Override
    default void close() {}

    static MoveSource of(BotLevel level, GameSetup setup, long seed) {
        Supplier<Bot> bot = new Lazy<>(() -> new Bot(
                setup.spec().rules(), setup.handling().kicks(), Evaluators.of(level.strategy()), level.inputSpeed()));
        SeededRandom random = SeededRandom.of(seed, SeededRandom.Stream.MISDROPS);
        return game -> {
            Pathfinder pathfinder = bot.get().pathfinder(game);
            return pathfinder.firstOf(
                    level.withMisdrops(bot.get().rank(game, pathfinder, Bot.Budget.steps(level.steps())), random));
        };
    }
}
