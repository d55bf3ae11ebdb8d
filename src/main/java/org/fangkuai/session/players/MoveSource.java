package org.fangkuai.session.players;

import java.util.Optional;
import java.util.function.Supplier;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.BotLevel;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.bot.path.Route;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.text.BadInputException;
import org.fangkuai.util.Lazy;

/** Chooses the moves for one board. It is called on a background thread, and may take a long time. */
public interface MoveSource extends AutoCloseable {
    /**
     * Returns the route of the next move, or empty if the player can only wait. Throwing a {@link BadInputException}
     * forfeits the game.
     */
    Optional<Route> decide(Snapshot game);

    /** Gets ready while the countdown runs. */
    default void prepare() {}

    /** The game has paused, so there is nothing to think about until the next {@link #decide}. */
    default void pause() {}

    /** Any thread may call this, even while {@link #decide} is running. */
    @Override
    default void close() {}

    static MoveSource of(BotLevel level, GameSetup setup, long seed) {
        Supplier<Bot> bot = new Lazy<>(() -> level.newBot(setup));
        SeededRandom random = SeededRandom.of(seed, SeededRandom.Stream.MISDROPS);
        return game -> {
            Pathfinder pathfinder = bot.get().pathfinder(game);
            return pathfinder.firstOf(
                    level.withMisdrops(bot.get().rank(game, pathfinder, Bot.Budget.steps(level.steps())), random));
        };
    }
}
