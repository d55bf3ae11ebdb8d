package org.fangkuai.session.players;

import java.util.concurrent.TimeUnit;
import org.fangkuai.bot.Bot;

/** Creates search budgets that limit the bot by real time. */
public final class Deadlines {
    private Deadlines() {}

    /** Returns a budget that ends after the given time, or when the searching thread is interrupted. */
    public static Bot.Budget after(long millis) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        return Bot.Budget.asLongAs(() ->
                deadline - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted());
    }
}
