package org.fangkuai.exchange;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import org.fangkuai.exchange.imported.Limits;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.jstris.JstrisReader;
import org.fangkuai.exchange.tetrio.TetrioReader;
import org.fangkuai.json.JsonStream;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.TextInput;

/** Reads a replay of Fangkuai, TETR.IO or Jstris. The format is told by the content, never by a file's name. */
public final class ReplayReader {
    /** The most that a caller should read of a file before it calls {@link #read(byte[])}. */
    public static final int MAX_MEGABYTES = Limits.MEGABYTES;

    private ReplayReader() {}

    /**
     * Reads a file. This simulates every game in it, so the window should not call it on its own thread.
     *
     * @throws BadInputException if the file has no round that can be shown
     */
    public static ReplayFile read(byte[] file) {
        if (ReplayFormat.hasSignature(file)) {
            requireAtMost(Replay.MAX_MEGABYTES, file.length);
            return ReplayFile.of(ReplayFormat.read(file));
        }
        requireAtMost(MAX_MEGABYTES, file.length);
        try (BufferedReader text = new BufferedReader(TextInput.open(new ByteArrayInputStream(file)))) {
            return read(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads pasted text, as {@link #read(byte[])} reads a file. */
    public static ReplayFile read(String text) {
        requireAtMost(MAX_MEGABYTES, text.length());
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Whether a text begins like a replay of TETR.IO or Jstris, or like a link to one. This is cheap for any text. */
    public static boolean looksLikeReplay(String text) {
        return TextKind.looksLikeReplay(text);
    }

    private static ReplayFile read(BufferedReader text) throws IOException {
        CharBuffer buffer = CharBuffer.allocate(TextKind.BEGINNING);
        text.mark(TextKind.BEGINNING + 1);
        text.read(buffer);
        text.reset();
        String beginning = buffer.flip().toString();
        TextKind kind = TextKind.of(beginning).orElseThrow(ReplayReader::notAReplay);
        int start = (int) text.skip(kind.start(beginning));
        return switch (kind) {
            case JSON -> readJson(text, beginning.substring(0, start).isBlank());
            case JSTRIS_CODE -> readJson(new StringReader(JstrisReader.unpack(text)), true);
            case TETRIO_LINK -> throw new BadInputException("error.tetrio.link");
            case JSTRIS_LINK -> throw new BadInputException("error.jstris.link");
        };
    }

    /** JSON that does not stand alone is in a chat's code block, whose end follows it. */
    private static ReplayFile readJson(Reader text, boolean standsAlone) {
        JsonStream json = new JsonStream(text);
        JstrisReader jstris = new JstrisReader();
        TetrioReader tetrio = new TetrioReader();
        json.members(name -> {
            if (!jstris.member(name, json)) {
                tetrio.member(name, json);
            }
        });
        if (standsAlone) {
            json.requireEnd();
        }
        return tetrio.finish().or(jstris::finish).orElseThrow(() -> new BadInputException("error.import.otherJson"));
    }

    private static void requireAtMost(int megabytes, int length) {
        if (length > megabytes << 20) {
            throw new BadInputException("error.fileTooLarge", megabytes);
        }
    }

    private static BadInputException notAReplay() {
        return new BadInputException("error.import.notOne");
    }
}
