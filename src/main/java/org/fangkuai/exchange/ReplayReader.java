package org.fangkuai.exchange;

import java.nio.charset.StandardCharsets;
import org.fangkuai.exchange.imported.Limits;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.replay.format.ReplayFormat;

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
        return ReplayFile.of(ReplayFormat.read(file));
    }

    /** Reads pasted text, as {@link #read(byte[])} reads a file. */
    public static ReplayFile read(String text) {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Whether a text begins like a replay of TETR.IO or Jstris, or like a link to one. This is cheap for any text. */
    public static boolean looksLikeReplay(String text) {
        return TextKind.looksLikeReplay(text);
    }
}
