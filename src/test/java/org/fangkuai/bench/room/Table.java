package org.fangkuai.bench.room;

import org.fangkuai.net.RoomId;
import org.fangkuai.room.protocol.Limits;

/** One room of the generator, which knows when each input of its seats was due to be sent. */
final class Table {
    /** Over a minute of inputs, after which an index is used again. */
    private static final int REMEMBERED = 2048;

    final RoomId id = RoomId.random();
    final int seats;

    /** When its first round may begin, in nanoseconds of the run. */
    final long startsAt;

    private final long[][] due;

    Table(int seats, long startsAt) {
        this.seats = seats;
        this.startsAt = startsAt;
        due = new long[Limits.MAX_PLAYERS][REMEMBERED];
    }

    void sent(InputsText message, long dueAt) {
        for (int index = message.from(); index < message.from() + message.count(); index++) {
            due[message.seat()][index % REMEMBERED] = dueAt;
        }
    }

    void received(InputsText message, Tally tally) {
        long now = tally.now();
        for (int index = message.from(); index < message.from() + message.count(); index++) {
            tally.delivered(due[message.seat()][index % REMEMBERED], now);
        }
    }
}
