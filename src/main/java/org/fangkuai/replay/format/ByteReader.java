package org.fangkuai.replay.format;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.fangkuai.text.BadInputException;

/** Reads what a {@link ByteWriter} wrote, and refuses any value outside its limits. */
final class ByteReader {
    private static final int MAX_TEXT_BYTES = 200;

    private final ByteBuffer bytes;

    ByteReader(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    static BadInputException damaged(int position) {
        return new BadInputException("error.replay.damaged", Integer.toString(position));
    }

    BadInputException damaged() {
        return damaged(bytes.position());
    }

    int position() {
        return bytes.position();
    }

    boolean hasMore() {
        return bytes.hasRemaining();
    }

    long anyNumber() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            need(1);
            byte next = bytes.get();
            value |= (long) (next & 0x7F) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw damaged();
    }

    long number(long max) {
        long value = anyNumber();
        if (value < 0 || value > max) {
            throw damaged();
        }
        return value;
    }

    int integer(int max) {
        return (int) number(max);
    }

    boolean flag() {
        return integer(1) == 1;
    }

    <T> T oneOf(List<T> values) {
        return values.get(integer(values.size() - 1));
    }

    int word() {
        need(Integer.BYTES);
        return bytes.getInt();
    }

    String text() {
        return StandardCharsets.UTF_8.decode(take(integer(MAX_TEXT_BYTES))).toString();
    }

    /** Returns the next {@code count} bytes as a buffer whose positions still count from the start of the file. */
    ByteBuffer take(int count) {
        need(count);
        ByteBuffer part = bytes.duplicate().limit(bytes.position() + count);
        bytes.position(part.limit());
        return part;
    }

    private void need(int count) {
        if (bytes.remaining() < count) {
            throw new BadInputException("error.replay.cutShort", Integer.toString(bytes.limit()));
        }
    }
}
