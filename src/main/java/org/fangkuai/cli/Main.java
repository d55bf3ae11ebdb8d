package org.fangkuai.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntSupplier;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.text.Version;
import picocli.CommandLine;
import picocli.CommandLine.Help;

/** The entry point. It does not extend {@code Application}, so that subcommands do not start JavaFX. */
public final class Main {
    private static final String LANGUAGE_OPTION = "--lang";

    private Main() {}

    public static void main(String[] arguments) {
        NativeLibraries.locate(System.getProperties());
        System.exit(run(Console.system(language(List.of(arguments), Locale.getDefault())), arguments));
    }

    /** Runs a command, and returns its exit status. Any command fails if its output could not be written. */
    static int run(Console console, String... arguments) {
        int status = execute(console, arguments);
        return console.out().checkError() ? console.refuse(Message.of("error.output")) : status;
    }

    private static int execute(Console console, String... arguments) {
        WindowOptions options = new WindowOptions();
        if (arguments.length == 0) {
            // There is nothing to parse, and building the parser would slow down the start.
            return runIfOptionsValid(console, options, () -> new WindowCommand(console, options).open(List.of()));
        }
        CommandLine commands = commands(console, options);
        commands.getCommandSpec().version("Fangkuai " + Version.current());
        return configure(commands)
                .setResourceBundle(console.language().bundle())
                .setOut(console.out())
                .setErr(console.err())
                .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
                .setParameterExceptionHandler((error, given) -> console.refuse(UsageErrors.reason(error)))
                .setExecutionStrategy(
                        parsed -> runIfOptionsValid(console, options, () -> new CommandLine.RunLast().execute(parsed)))
                .setExecutionExceptionHandler((error, command, parsed) -> {
                    if (error instanceof BadInputException bad) {
                        return console.refuse(bad.reason());
                    }
                    throw error;
                })
                .execute(arguments);
    }

    static CommandLine commands(Console console, WindowOptions options) {
        return new CommandLine(new WindowCommand(console, options))
                .addSubcommand(new SimulateCommand(console))
                .addSubcommand(new CommandLine(new ReplayCommand(console))
                        .addSubcommand(new InfoCommand(console))
                        .addSubcommand(new MovesCommand(console))
                        .addSubcommand(new VerifyCommand(console)))
                .addSubcommand(new HistoryCommand(console, options))
                .addSubcommand(new BotCommand(console))
                .addSubcommand(new TbpCommand(console))
                .addSubcommand(new DuelCommand(console))
                .addSubcommand(new ServeCommand(console))
                .addSubcommand(new JoinCommand(console, System::nanoTime))
                .addSubcommand(new PerftCommand(console))
                .addSubcommand(new OpenersCommand(console))
                .addSubcommand(new SolveCommand(console))
                .addSubcommand(new PuzzlesCommand(console))
                .addSubcommand(new ReviewCommand(console))
                .addSubcommand(new FumenCommand(console));
    }

    private static int runIfOptionsValid(Console console, WindowOptions options, IntSupplier command) {
        try {
            options.check();
        } catch (BadInputException error) {
            return console.refuse(error.reason());
        }
        return command.getAsInt();
    }

    static CommandLine configure(CommandLine commands) {
        return commands.setExpandAtFiles(false)
                .setSubcommandsCaseInsensitive(true)
                .setOverwrittenOptionsAllowed(true);
    }

    /** Finds the language before the arguments are parsed, because the parser needs it for help and error messages. */
    static Language language(List<String> arguments, Locale system) {
        String line = " " + String.join(" ", arguments).toLowerCase(Locale.ROOT).replace('=', ' ') + " ";
        return Arrays.stream(Language.values())
                .filter(language -> line.contains(" " + LANGUAGE_OPTION + " " + Names.of(language) + " "))
                .findFirst()
                .orElse(Language.of(system));
    }
}
