package org.fangkuai.ui.imports;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.io.IoErrors;
import org.fangkuai.text.Message;

/**
 * Where a replay comes from. It can be read again, so a list of many files need not keep their games in memory.
 *
 * @param label what to call it in a list or an error
 */
public record ReplaySource(Message label, IoErrors.Work<byte[]> content) {
    public static ReplaySource of(Path file) {
        return new ReplaySource(
                Message.verbatim(file.toString()), () -> IoErrors.readAtMost(file, ReplayReader.MAX_MEGABYTES));
    }

    public static ReplaySource pasted(String text) {
        return new ReplaySource(Message.of("import.pasted"), () -> text.getBytes(StandardCharsets.UTF_8));
    }
}
