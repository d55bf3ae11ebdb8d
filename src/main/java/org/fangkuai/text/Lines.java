package org.fangkuai.text;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;

/** Reads a text line by line and counts the lines. The length of a line is limited, so that memory use is too. */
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

    /** Returns the number of the line last read, counting from 1. */
    public int number() {
        return number;
    }

    /**
     * Returns the next line, or empty at the end of the text. A line that is too long is refused as soon as it passes
     * the limit, and the next call continues with the line after it.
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
            // Concatenated files can have a byte-order mark at the start of any line.
            if (character != BYTE_ORDER_MARK || !line.isEmpty()) {
                line.append((char) character);
            }
        }
        return Optional.of(line.toString());
    }

    /** Whether another line has begun to arrive. The LF that completes a CRLF does not count. */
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

    /** Reads one character, translating CR and CRLF to LF. */
    private int read() throws IOException {
        int character = reader.read();
        if (afterReturn && character == '\n') {
            character = reader.read();
        }
        afterReturn = character == '\r';
        return afterReturn ? '\n' : character;
    }
}
