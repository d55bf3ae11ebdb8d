package org.fangkuai.play;

import java.util.Optional;
import java.util.function.Supplier;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Repertoire;
import org.fangkuai.bot.Route;
import org.fangkuai.bot.Skill;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Setup;
import org.fangkuai.rules.Dice;
import org.fangkuai.text.BadInputException;

/** Decides the moves of a well. It is asked on a thread of its own, and may take its time. */
public interface Mind extends AutoCloseable {
    /** Empty if nothing can be done but to wait. A {@link BadInputException} forfeits the game. */
    Optional<Route> decide(Snapshot game);

    /** Gets ready while the countdown runs. */
    default void prepare() {}

    /** Any thread may call this, also while it decides. */
    @Override
    default void close() {}

    static Mind of(Skill skill, Setup setup, long seed) {
        Supplier<Bot> bot = new Lazy<>(() -> new Bot(
                setup.plan().rules(), setup.handling().kicks(), skill.aim().weights(), skill.fingers()));
        Dice dice = Dice.of(seed, Dice.Stream.SLIPS);
        return game -> {
            Repertoire repertoire = bot.get().repertoire(game);
            return repertoire.firstOf(
                    skill.withSlips(bot.get().rank(game, repertoire, Bot.Budget.steps(skill.steps())), dice));
        };
    }
}
