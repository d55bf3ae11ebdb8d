package org.fangkuai.cli;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Settings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that name a game. */
final class GameFlags {
    @Option(names = "--rules", paramLabel = "R", descriptionKey = "cli.rules")
    private @Nullable String rules;

    @Option(names = "--mode", paramLabel = "M", descriptionKey = "cli.mode")
    private @Nullable String mode;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "cli.seed")
    private @Nullable String seed;

    boolean namesAMode() {
        return mode != null;
    }

    boolean isGiven() {
        return rules != null || mode != null || seed != null;
    }

    Settings applyTo(Settings settings) {
        Optional<RuleSetId> ruleSetId = Flags.read("--rules", rules, name -> Names.parse(name, RuleSetId.class));
        Optional<Mode> named = Flags.read("--mode", mode, Modes::named);
        if (ruleSetId.isEmpty()) {
            return named.map(chosen -> settings.with(GameSettings.MODE, chosen)).orElse(settings);
        }
        List<Mode> possible = Modes.under(ruleSetId.get());
        Mode chosen = named.orElse(possible.get(0));
        OptionValues choices = chosen.under(ruleSetId.get(), GameSettings.choices(settings, chosen))
                .orElseThrow(() -> new BadInputException(
                        "error.modeUnderRules",
                        chosen.id(),
                        Names.of(ruleSetId.get()),
                        possible.stream().map(Mode::id).collect(Collectors.joining(", "))));
        return settings.with(GameSettings.MODE, chosen).with(GameSettings.choose(settings, chosen, choices));
    }

    OptionalLong seed() {
        return Flags.number("--seed", seed, Long.MIN_VALUE, Long.MAX_VALUE)
                .map(OptionalLong::of)
                .orElse(OptionalLong.empty());
    }
}
