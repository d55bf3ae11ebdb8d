package org.fangkuai.text;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Reads text as editors save it: UTF-8 with or without a byte-order mark, or UTF-16 with one. */
public final class TextInput {
    private static final byte[] UTF_8_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final byte[] UTF_16_BIG_MARK = {(byte) 0xFE, (byte) 0xFF};
    private static final byte[] UTF_16_LITTLE_MARK = {(byte) 0xFF, (byte) 0xFE};

    private TextInput() {}

    public static Reader open(InputStream bytes) throws IOException {
        BufferedInputStream in = new BufferedInputStream(bytes);
        return new BufferedReader(new InputStreamReader(in, charset(in)));
    }

    /** Decodes a whole file. Invalid bytes are refused, because saving the text again would destroy them. */
    public static String decode(byte[] bytes) throws IOException {
        BufferedInputStream in = new BufferedInputStream(new ByteArrayInputStream(bytes));
        try {
            return charset(in)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new BadInputException("error.encoding");
        }
    }

    /** Detects the charset from the byte-order mark, and consumes the mark. */
    private static Charset charset(BufferedInputStream in) throws IOException {
        if (skipIfPresent(in, UTF_16_LITTLE_MARK)) {
            return StandardCharsets.UTF_16LE;
        }
        if (skipIfPresent(in, UTF_16_BIG_MARK)) {
            return StandardCharsets.UTF_16BE;
        }
        skipIfPresent(in, UTF_8_MARK);
        return StandardCharsets.UTF_8;
    }

    /**
     * Skips the mark if the stream starts with it. Reading stops at the first byte that differs, so that typed input
     * does not block.
     */
    private static boolean skipIfPresent(BufferedInputStream in, byte[] mark) throws IOException {
        in.mark(mark.length);
        for (byte expected : mark) {
            if (in.read() != Byte.toUnsignedInt(expected)) {
                in.reset();
                return false;
            }
        }
        return true;
    }
}
