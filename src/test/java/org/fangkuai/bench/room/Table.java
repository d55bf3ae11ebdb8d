package org.fangkuai.bench.room;

import org.fangkuai.net.RoomId;
import org.fangkuai.room.protocol.Limits;

/** One room of the generator, which knows when each input of its seats was due to be sent. */
final class Table {
    /** Over a minute of inputs, after which an index is used again. */
    private static final int REMEMBERED = 2048;

    final RoomId id = RoomId.random();
    final int seats;

    private final long[][] due;

    Table(int seats) {
        this.seats = seats;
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
