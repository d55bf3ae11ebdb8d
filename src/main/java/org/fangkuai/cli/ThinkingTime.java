package org.fangkuai.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that says how long the bot thinks about a move. */
final class ThinkingTime {
    private static final long DEFAULT_MILLIS = 100;
    private static final long MAX_MILLIS = 600_000;

    @Option(names = "--think-ms", paramLabel = "N", descriptionKey = "cli.thinkMs")
    private @Nullable String millis;

    boolean isGiven() {
        return millis != null;
    }

    long millis() {
        return Flags.number("--think-ms", millis, 0, MAX_MILLIS).orElse(DEFAULT_MILLIS);
    }
}
