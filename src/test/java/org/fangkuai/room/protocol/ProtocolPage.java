package org.fangkuai.room.protocol;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The page that describes the protocol, and the messages that it shows. */
public final class ProtocolPage {
    private ProtocolPage() {}

    public static List<String> lines() {
        try {
            return Files.readAllLines(Path.of("docs/protocol.md"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<String> clientMessages() {
        return after("> ");
    }

    public static List<String> serverMessages() {
        return after("< ");
    }

    private static List<String> after(String mark) {
        return lines().stream()
                .filter(line -> line.startsWith(mark))
                .map(line -> line.substring(mark.length()))
                .toList();
    }
}
