package org.fangkuai.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fangkuai.mode.Choices;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Modes;
import org.fangkuai.rules.Family;
import org.fangkuai.storage.DataFolder;
import org.fangkuai.storage.GameSettings;
import org.fangkuai.storage.Settings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.fangkuai.text.Names;
import org.fangkuai.text.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The flags that say how the window opens. They hold for one run, and are not saved. */
final class WindowOptions {
    @Option(names = "--rules", paramLabel = "R", descriptionKey = "cli.rules")
    private @Nullable String rules;

    @Option(names = "--mode", paramLabel = "M", descriptionKey = "cli.mode")
    private @Nullable String mode;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "cli.seed")
    private @Nullable String seed;

    @Option(names = "--lang", paramLabel = "en|zh", descriptionKey = "cli.lang", scope = ScopeType.INHERIT)
    private @Nullable String language;

    @Option(names = "--data-dir", paramLabel = "DIR", descriptionKey = "cli.dataDir", scope = ScopeType.INHERIT)
    private @Nullable String dataFolder;

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.replayToOpen")
    private @Nullable String replay;

    static WindowOptions parse(List<String> arguments) {
        WindowOptions options = new WindowOptions();
        Main.configure(new CommandLine(options)).parseArgs(arguments.toArray(String[]::new));
        return options;
    }

    /** Refuses bad flags before any window is opened. */
    void check() {
        applyTo(Settings.USUAL);
        seed();
        dataFolder();
    }

    Settings applyTo(Settings saved) {
        Settings settings = read("--lang", language, name -> Names.parse(name, Language.class))
                .map(chosen -> saved.with(GameSettings.LANGUAGE, Optional.of(chosen)))
                .orElse(saved);
        Optional<Family> family = read("--rules", rules, name -> Names.parse(name, Family.class));
        Optional<Mode> named = read("--mode", mode, Modes::named);
        if (family.isEmpty()) {
            return named.map(chosen -> settings.with(GameSettings.MODE, chosen)).orElse(settings);
        }
        List<Mode> possible = Modes.under(family.get());
        Mode chosen = named.orElse(possible.get(0));
        Choices choices = chosen.under(family.get(), GameSettings.choices(settings, chosen))
                .orElseThrow(() -> new BadInputException(
                        "error.modeUnderRules",
                        chosen.id(),
                        Names.of(family.get()),
                        possible.stream().map(Mode::id).collect(Collectors.joining(", "))));
        return settings.with(GameSettings.MODE, chosen).with(GameSettings.choose(settings, chosen, choices));
    }

    OptionalLong seed() {
        return read("--seed", seed, text -> OptionalLong.of(Numbers.whole(text, Long.MIN_VALUE, Long.MAX_VALUE)))
                .orElse(OptionalLong.empty());
    }

    Optional<String> replay() {
        return Optional.ofNullable(replay);
    }

    /** Whether the flags name a game to play, so that an unfinished one waits for another time. */
    boolean asksForAGame() {
        return rules != null || mode != null || seed != null;
    }

    Path dataFolder() {
        return read("--data-dir", dataFolder, WindowOptions::folder)
                .orElseGet(() -> DataFolder.locate(
                        System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home"))));
    }

    private static Path folder(String name) {
        try {
            Path folder = Path.of(name);
            if (name.isBlank() || Files.isRegularFile(folder)) {
                throw new BadInputException("error.file.notAFolder", name);
            }
            return folder;
        } catch (InvalidPathException e) {
            throw new BadInputException("error.file.name");
        }
    }

    private static <T> Optional<T> read(String flag, @Nullable String value, Function<String, T> reader) {
        try {
            return Optional.ofNullable(value).map(reader);
        } catch (BadInputException fault) {
            throw fault.in(flag);
        }
    }
}
