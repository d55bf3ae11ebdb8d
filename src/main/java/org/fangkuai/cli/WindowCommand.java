package org.fangkuai.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.io.ErrorLog;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.ui.imports.ReplaySource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The top-level command. Without a subcommand, {@code fangkuai} opens the window. */
@Command(name = "fangkuai", sortOptions = false, sortSynopsis = false)
final class WindowCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    final WindowOptions options;

    @Spec
    private @Nullable CommandSpec spec;

    // picocli handles these two options itself.
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            descriptionKey = "cli.help",
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            descriptionKey = "cli.version")
    boolean version;

    WindowCommand(Console console, WindowOptions options) {
        this.options = options;
        this.console = console;
    }

    @Override
    public Integer call() {
        List<String> arguments =
                requireNonNull(spec).commandLine().getParseResult().originalArgs();
        try {
            checkReplays(options.replays());
        } catch (BadInputException error) {
            int status = console.refuse(error.reason());
            if (options.replays().stream().anyMatch(WindowCommand::mayBeDoubleClick)) {
                showRefusal(arguments);
            }
            return status;
        }
        return open(arguments);
    }

    /** After a double click on a replay there is no terminal, so nobody reads standard error. */
    private static boolean mayBeDoubleClick(String name) {
        File file = new File(name);
        return !hasTerminal()
                && file.isFile()
                && ReplayFiles.hasExtension(name, List.of(ReplayFormat.EXTENSION, "ttr", "ttrm"));
    }

    /** Some versions of Java have a console even without a terminal, and only those from 22 on can be asked. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasTerminal() {
        var system = System.console();
        try {
            return system != null
                    && (boolean) java.io.Console.class.getMethod("isTerminal").invoke(system);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /** Opens the window, which says why it cannot show the replay. Without a display, the printed line is enough. */
    private static void showRefusal(List<String> arguments) {
        try {
            DesktopApp.open(arguments);
        } catch (RuntimeException | UnsatisfiedLinkError error) {
            if (missingPart(error).isEmpty()) {
                throw error;
            }
        }
    }

    int open(List<String> arguments) {
        try {
            DesktopApp.open(arguments);
            return Console.SUCCESS;
        } catch (RuntimeException | UnsatisfiedLinkError error) {
            Optional<Message> missing = missingPart(error);
            if (missing.isEmpty()) {
                ErrorLog.in(options.dataFolder()).add(error, "start", Instant.now());
                throw error;
            }
            String subcommands = String.join(
                    ", ", Main.commands(console, options).getSubcommands().keySet());
            return console.refuse(Message.of("error.noWindow", missing.get(), subcommands + ", --help, --version"));
        }
    }

    /**
     * Checks that there is something to show. The window reports any other file that cannot be read. A single word that
     * names no file is reported as a mistyped command.
     */
    private static void checkReplays(List<String> files) {
        for (String file : files) {
            if (FileArgument.attempt(file, () -> Files.notExists(Path.of(file))) && file.matches("[\\w-]+")) {
                throw new BadInputException("error.usage.unknown", Message.excerpt(file), "fangkuai");
            }
        }
        List<BadInputException> errors = new ArrayList<>();
        for (String file : files) {
            try {
                FileArgument.attempt(
                        file,
                        () -> ReplayReader.read(
                                ReplaySource.of(Path.of(file)).content().get()));
                return;
            } catch (BadInputException error) {
                errors.add(error);
            }
        }
        if (!errors.isEmpty()) {
            throw errors.get(0);
        }
    }

    /**
     * Says whether the display or GTK is missing. JavaFX has no exception types for these, so its messages are
     * searched.
     */
    static Optional<Message> missingPart(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            String message = String.valueOf(cause.getMessage());
            if (message.contains("DISPLAY")) {
                return Optional.of(Message.of("error.noDisplay"));
            }
            if (message.contains("GTK") || message.contains("glass")) {
                return Optional.of(Message.of("error.noGtk"));
            }
        }
        return Optional.empty();
    }
}
