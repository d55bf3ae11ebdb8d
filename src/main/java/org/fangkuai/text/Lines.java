package org.fangkuai.text;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;

/** The lines of a text, numbered, and never more than a limit of one in memory. */
public final class Lines {
    public static final int LONGEST = 1 << 20;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader reader;
    private int number;
    private boolean afterReturn;
    private boolean inOverlongLine;

    public Lines(Reader reader) {
        this.reader = reader;
    }

    /** The number of the line last read, from 1. */
    public int number() {
        return number;
    }

    /**
     * The next line, or nothing at the end. An overlong one is refused as soon as it passes the limit, and the next
     * call goes on after it.
     */
    public Optional<String> next() throws IOException {
        while (inOverlongLine) {
            int character = read();
            inOverlongLine = character != '\n' && character != -1;
        }
        number++;
        StringBuilder line = new StringBuilder();
        for (int character = read(); character != '\n'; character = read()) {
            if (character == -1) {
                return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
            }
            if (line.length() == LONGEST) {
                inOverlongLine = true;
                throw new BadInputException("error.lineTooLong");
            }
            // Files that were joined keep their marks at the start of a line.
            if (character != BYTE_ORDER_MARK || !line.isEmpty()) {
                line.append((char) character);
            }
        }
        return Optional.of(line.toString());
    }

    /** Whether a line has begun to arrive. The LF of a CRLF is no such beginning. */
    public boolean isReady() throws IOException {
        if (afterReturn && reader.ready()) {
            afterReturn = false;
            reader.mark(1);
            if (reader.read() != '\n') {
                reader.reset();
            }
        }
        return reader.ready();
    }

    /** Gives CR and CRLF as LF. */
    private int read() throws IOException {
        int character = reader.read();
        if (afterReturn && character == '\n') {
            character = reader.read();
        }
        afterReturn = character == '\r';
        return afterReturn ? '\n' : character;
    }
}
