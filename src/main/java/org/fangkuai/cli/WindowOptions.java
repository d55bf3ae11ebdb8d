package org.fangkuai.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.fangkuai.io.DataFolder;
import org.fangkuai.net.Invitation;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Settings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The flags that say how the window opens. They apply to one run, and are not saved. */
final class WindowOptions {
    @Mixin
    private GameFlags game = new GameFlags();

    @Option(names = "--lang", paramLabel = "en|zh", descriptionKey = "cli.lang", scope = ScopeType.INHERIT)
    private @Nullable String language;

    @Option(names = "--data-dir", paramLabel = "DIR", descriptionKey = "cli.dataDir", scope = ScopeType.INHERIT)
    private @Nullable String dataFolder;

    @Parameters(arity = "0..*", paramLabel = "FILE", descriptionKey = "cli.replayToOpen")
    private List<String> replays = new ArrayList<>();

    static WindowOptions parse(List<String> arguments) {
        WindowOptions options = new WindowOptions();
        if (!arguments.isEmpty()) {
            Main.configure(new CommandLine(options)).parseArgs(arguments.toArray(String[]::new));
        }
        return options;
    }

    /** Refuses bad flags before any window is opened. */
    void check() {
        applyTo(Settings.DEFAULT);
        seed();
        dataFolder();
        invitation();
    }

    Settings applyTo(Settings saved) {
        Settings settings = Flags.read("--lang", language, name -> Names.parse(name, Language.class))
                .map(chosen -> saved.with(GameSettings.LANGUAGE, Optional.of(chosen)))
                .orElse(saved);
        return game.applyTo(settings);
    }

    OptionalLong seed() {
        return game.seed();
    }

    List<String> replays() {
        return replays.stream().filter(name -> !Invitation.looksLike(name)).toList();
    }

    /** The invitation that stands among the files, if there is one. A damaged one is refused. */
    Optional<String> invitation() {
        String given = replays.stream().filter(Invitation::looksLike).collect(Collectors.joining(" "));
        return Optional.of(given)
                .filter(text -> !text.isEmpty())
                .map(Invitation::parse)
                .map(Invitation::toString);
    }

    /** Whether the flags name a game to play. If they do, the window does not offer to continue an unfinished game. */
    boolean asksForAGame() {
        return game.isGiven();
    }

    Path dataFolder() {
        return Flags.read("--data-dir", dataFolder, WindowOptions::folder)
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
}
