package org.fangkuai.room.protocol;

import com.google.gson.JsonObject;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.text.Names;

/** Reads and writes the values that occur in the messages of both sides. */
final class CommonJson {
    private static final int MAX_HANDLING = 1000;
    private static final Pattern SECRET = Pattern.compile("[0-9a-f]{32}");

    private CommonJson() {}

    static JsonObject write(RoomSettings settings) {
        ObjectBuilder options = new ObjectBuilder();
        new TreeMap<>(settings.options().values()).forEach(options::put);
        return new ObjectBuilder()
                .put("game", settings.game().id())
                .put("options", options.build())
                .put("difficulty", settings.difficulty().number())
                .put("firstTo", settings.firstTo())
                .put("seats", settings.seats())
                .build();
    }

    static RoomSettings readSettings(Field field) {
        Mode game = field.get("game").oneOf(RoomMode.GAMES, Mode::id);
        OptionValues options = OptionValues.NONE;
        for (Option option : RoomMode.optionsOf(game)) {
            Field value = field.get("options").get(option.key());
            String word = value.optional().map(Field::word).orElse(option.defaultValue());
            options = options.with(option.key(), word);
            value.require(options.get(option).equals(word));
        }
        return new RoomSettings(
                game,
                options,
                Difficulty.numbered(field.get("difficulty").integer(1, Difficulty.values().length)),
                field.get("firstTo").integer(1, Limits.MAX_FIRST_TO),
                field.get("seats").integer(Limits.MIN_PLAYERS, Limits.MAX_PLAYERS));
    }

    static JsonObject write(Handling handling) {
        return new ObjectBuilder()
                .put("das", handling.das())
                .put("arr", handling.arr())
                .put("softDrop", handling.softDropFactor())
                .put("softDropCarries", handling.softDropCarries())
                .put("opposite", Names.of(handling.opposite()))
                .put("dropGuard", handling.dropGuard())
                .put("kicks", handling.kicks().id())
                .put("dasCut", handling.dasCut())
                .put("initialActions", handling.initialActions())
                .build();
    }

    static Handling readHandling(Field field) {
        return new Handling(
                field.get("das").integer(0, MAX_HANDLING),
                field.get("arr").integer(0, MAX_HANDLING),
                field.get("softDrop").integer(0, MAX_HANDLING),
                field.get("softDropCarries").flag(),
                field.get("opposite").constant(Handling.Opposite.class),
                field.get("dropGuard").integer(0, MAX_HANDLING),
                field.get("kicks").oneOf(KickStyle.ALL, KickStyle::id),
                field.get("dasCut").integer(0, MAX_HANDLING),
                field.get("initialActions").flag());
    }

    /** Only the levels of the built-in bot can be named, so that no message can start a program. */
    static Opponent readLevel(Field field) {
        return field.oneOf(Opponent.BOT_LEVELS, Names::of);
    }

    static String readSecret(Field field) {
        field.require(SECRET.matcher(field.word()).matches());
        return field.word();
    }
}
