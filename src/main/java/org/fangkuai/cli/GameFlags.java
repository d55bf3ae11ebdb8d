package org.fangkuai.cli;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose a game: its rules, mode and seed. */
final class GameFlags {
    @Option(names = "--rules", paramLabel = "R", descriptionKey = "cli.rules")
    private @Nullable String rules;

    @Option(
            names = "--mode",
            paramLabel = "M",
            description = "${bundle:cli.mode} ${COMPLETION-CANDIDATES}",
            completionCandidates = ModeIds.class)
    private @Nullable String mode;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "cli.seed")
    private @Nullable String seed;

    boolean namesAMode() {
        return mode != null;
    }

    boolean isGiven() {
        return rules != null || mode != null || seed != null;
    }

    Optional<String> rules() {
        return Optional.ofNullable(rules);
    }

    Settings applyTo(Settings settings) {
        Optional<List<Mode>> modesForRules = Flags.read("--rules", rules, Modes::under);
        Optional<Mode> named = Flags.read("--mode", mode, Modes::named);
        if (modesForRules.isEmpty()) {
            return named.map(chosen -> settings.with(GameSettings.MODE, chosen)).orElse(settings);
        }
        Mode chosen = named.orElse(modesForRules.get().get(0));
        OptionValues choices =
                Modes.choicesUnder(rules().orElseThrow(), chosen, GameSettings.choices(settings, chosen));
        return settings.with(GameSettings.MODE, chosen).with(GameSettings.changesForOptions(settings, chosen, choices));
    }

    OptionalLong seed() {
        return Flags.number("--seed", seed, Long.MIN_VALUE, Long.MAX_VALUE)
                .map(OptionalLong::of)
                .orElse(OptionalLong.empty());
    }

    /** Lets the help list the modes. */
    static final class ModeIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Modes.ALL.stream().map(Mode::id).iterator();
        }
    }
}
