package org.fangkuai.net;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;

/**
 * What the event loops of one server have in common. Each part is safe to use from any thread.
 *
 * @param clock the time in microseconds
 * @param socketsMayOpen whether a client with a socket may open a room
 */
record ServerContext(
        ServerLimits limits,
        LongSupplier clock,
        ServerLog log,
        BotPool bots,
        boolean socketsMayOpen,
        Semaphore freeRooms,
        AtomicInteger players) {

    ServerContext(ServerLimits limits, LongSupplier clock, ServerLog log, BotPool bots, boolean socketsMayOpen) {
        this(limits, clock, log, bots, socketsMayOpen, new Semaphore(limits.rooms()), new AtomicInteger());
    }

    long now() {
        return clock.getAsLong();
    }

    Census census() {
        return new Census(limits.rooms() - freeRooms.availablePermits(), players.get());
    }
}
