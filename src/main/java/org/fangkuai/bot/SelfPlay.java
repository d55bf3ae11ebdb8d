package org.fangkuai.bot;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;

/** Lets a bot play a game in which no time passes while it thinks. */
public final class SelfPlay {
    private SelfPlay() {}

    /** Plays until the game is over or the given number of pieces have locked. */
    public static void play(Playable game, Bot bot, Supplier<Bot.Budget> budget, long pieces) {
        play(game, bot, budget, pieces, () -> false);
    }

    /** Also stops, before the next move, once {@code stopped} is true. */
    public static void play(Playable game, Bot bot, Supplier<Bot.Budget> budget, long pieces, BooleanSupplier stopped) {
        game.advanceTo(0);
        for (Snapshot now = game.snapshot();
                !now.isOver() && now.counters().pieces() < pieces && !stopped.getAsBoolean();
                now = game.snapshot()) {
            if (now.falling() == null) {
                game.advanceTo(now.spawnAt());
            } else {
                bot.decide(now, budget.get())
                        .ifPresent(route -> route.presses().forEach(press -> game.apply(press.time(), press.input())));
                awaitLock(game, now.counters().pieces());
            }
        }
    }

    /**
     * Lets time pass if the piece has not locked, because garbage got in the way or there was no route. Under console
     * timing a route already lasts until the lock.
     */
    private static void awaitLock(Playable game, int lockedBefore) {
        if (game.snapshot().counters().pieces() == lockedBefore) {
            game.advanceTo(game.snapshot().time() + InputSpeed.DEFAULT.gap());
        }
    }
}
