package org.fangkuai.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.fangkuai.io.IoErrors;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** A file named on the command line, where a dash means standard input. Errors are reported with the file's name. */
record FileArgument(String name, Console console) {
    static final String STANDARD_INPUT = "-";

    @FunctionalInterface
    interface Reading<T> {
        T from(InputStream in) throws IOException;
    }

    Message label() {
        return name.equals(STANDARD_INPUT) ? Message.of("cli.standardInput") : Message.verbatim(name);
    }

    <T> T read(Reading<T> parser) {
        return attempt(label(), () -> {
            try (InputStream in = name.equals(STANDARD_INPUT) ? console.in() : IoErrors.open(Path.of(name))) {
                return parser.from(in);
            }
        });
    }

    Replay readReplay() {
        return read(in -> ReplayFormat.read(IoErrors.readAtMost(in, Replay.MAX_MEGABYTES)));
    }

    /**
     * Runs a file operation, and turns an I/O error or bad input into a {@link BadInputException} that names the file.
     */
    static <T> T attempt(Object fileLabel, IoErrors.Work<T> work) {
        try {
            return IoErrors.attempt(work);
        } catch (BadInputException error) {
            throw error.in(fileLabel);
        }
    }
}
