package org.fangkuai.bench.room;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Every message of a run, to be sent again to the relay. It is kept off the heap, where it costs no pause. */
final class Recording {
    private static final int BYTES_PER_PLAYER_SECOND = 3000;

    private final ByteBuffer bytes;

    record Sent(long due, int player, int seat, byte[] text) {}

    Recording(int players, int seconds) {
        bytes = ByteBuffer.allocateDirect(Math.multiplyExact(players * seconds, BYTES_PER_PLAYER_SECOND));
    }

    void add(Sent sent) {
        bytes.putLong(sent.due())
                .putInt(sent.player())
                .put((byte) sent.seat())
                .putInt(sent.text().length)
                .put(sent.text());
    }

    void rewind() {
        bytes.flip();
    }

    void playUntil(long time, Consumer<Sent> sender) {
        while (bytes.hasRemaining() && bytes.getLong(bytes.position()) <= time) {
            Sent sent = new Sent(bytes.getLong(), bytes.getInt(), bytes.get(), new byte[bytes.getInt()]);
            bytes.get(sent.text());
            sender.accept(sent);
        }
    }
}
