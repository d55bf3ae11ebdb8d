package org.fangkuai.session.players;

import java.util.concurrent.TimeUnit;
import org.fangkuai.bot.Bot;

/** Budgets of real time for the bot. */
public final class Deadlines {
    private Deadlines() {}

    /** It also ends when its thread is interrupted. */
    public static Bot.Budget after(long millis) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        return Bot.Budget.asLongAs(() ->
                deadline - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted());
    }
}
