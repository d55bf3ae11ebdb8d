package org.fangkuai.settings;

import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.fangkuai.json.Json;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;

/** The settings that say which game is played, and in which language. */
public final class GameSettings {
    /** The language choices. An empty value follows the system's language. */
    public static final List<Optional<Language>> LANGUAGES = Setting.autoOr(Language.class);

    public static final Setting<Optional<Language>> LANGUAGE = Setting.automatic("language", Language.class);

    public static final Setting<Mode> MODE = Setting.oneOf("mode", Modes.ALL, Mode::id, Modes.DEFAULT);

    public static final Setting<Difficulty> DIFFICULTY = new Setting<>(
            "difficulty",
            Difficulty.EASY,
            value -> Difficulty.numbered(Json.integer(value, 1, Difficulty.values().length)),
            difficulty -> new JsonPrimitive(difficulty.number()));

    /** The player's name. An empty name means the login name. */
    public static final Setting<String> NAME = Setting.text("name").checkedBy(GameSettings::checkName);

    /** The player's name on TETR.IO, which says whose games in an imported match are the player's own. */
    public static final Setting<String> TETRIO_NAME = Setting.text("tetrioName").checkedBy(GameSettings::checkName);

    /** Whether a review shows the better move of a mistake at once, before the player has looked for it. */
    public static final Setting<Boolean> SHOW_ANSWERS = Setting.flag("showAnswers", false);

    /** Whether the ghost of the best game runs beside each race. */
    public static final Setting<Boolean> RACE_BEST = Setting.flag("raceBest", false);

    /** Whether a race against a ghost deals the ghost's pieces. */
    public static final Setting<Boolean> RACE_SAME_PIECES = Setting.flag("raceSamePieces", false);

    public static final List<Setting<?>> ALL =
            List.of(NAME, TETRIO_NAME, SHOW_ANSWERS, RACE_BEST, RACE_SAME_PIECES, LANGUAGE, MODE, DIFFICULTY);

    private GameSettings() {}

    public static void checkName(String name) {
        if (name.codePointCount(0, name.length()) > ReplayInfo.MAX_NAME_LENGTH) {
            throw new BadInputException("error.nameTooLong", ReplayInfo.MAX_NAME_LENGTH);
        }
    }

    /** What was chosen for one option of a mode. */
    public static Setting<String> choice(Mode mode, Option option) {
        return new Setting<>(
                prefix(mode) + option.key(),
                option.defaultValue(),
                value -> option.check(Json.word(value)),
                value -> value.matches("[0-9]{1,9}")
                        ? new JsonPrimitive(Integer.valueOf(value))
                        : new JsonPrimitive(value));
    }

    public static OptionValues choices(Settings settings, Mode mode) {
        String prefix = prefix(mode);
        return new OptionValues(settings.values().entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(prefix))
                .collect(Collectors.toMap(
                        entry -> entry.getKey().substring(prefix.length()), entry -> (String) entry.getValue())));
    }

    /** The settings for the options that a mode has, given what is chosen so far. */
    public static List<Setting<String>> optionsOf(Mode mode, Settings settings) {
        return mode.options(choices(settings, mode)).stream()
                .map(option -> choice(mode, option))
                .toList();
    }

    /**
     * Returns the setting changes for newly chosen option values. An option that the new choices add or alter gets its
     * default value.
     */
    public static Settings changesForOptions(Settings settings, Mode mode, OptionValues chosen) {
        List<Option> before = mode.options(choices(settings, mode));
        Settings changes = Settings.DEFAULT;
        for (Option next : mode.options(chosen)) {
            changes = changes.with(choice(mode, next), before.contains(next) ? chosen.get(next) : next.defaultValue());
        }
        return changes;
    }

    /**
     * Returns the setting changes that select a game's mode, options and difficulty. A mode that is not in the chooser
     * is not selected.
     */
    public static Settings changesForSetup(GameSetup setup, Difficulty difficulty) {
        Settings changes = Settings.DEFAULT;
        if (Modes.ALL.contains(setup.mode())) {
            changes = changes.with(MODE, setup.mode());
            for (Option option : setup.mode().options(setup.choices())) {
                changes = changes.with(
                        choice(setup.mode(), option), setup.choices().get(option));
            }
        }
        return setup.spec().rules().gravity().hasDifficulties() ? changes.with(DIFFICULTY, difficulty) : changes;
    }

    public static GameSetup setup(Settings settings, Mode mode, OptionalLong seed) {
        return new GameSetup(
                mode, choices(settings, mode), seed, settings.get(DIFFICULTY), HandlingSettings.handling(settings));
    }

    private static String prefix(Mode mode) {
        return "modes." + mode.id() + ".";
    }
}
