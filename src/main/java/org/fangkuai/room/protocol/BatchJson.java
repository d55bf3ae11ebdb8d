package org.fangkuai.room.protocol;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fangkuai.board.Board;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.rules.Button;
import org.fangkuai.text.Names;

/** Reads and writes a {@link Batch}. An input is a short list, such as {@code [3120000,"+left"]}. */
final class BatchJson {
    private static final String GARBAGE = "garbage";
    private static final Map<String, Input> BY_NAME = plainInputs();
    private static final Map<Input, String> NAMES =
            BY_NAME.entrySet().stream().collect(Collectors.toUnmodifiableMap(Map.Entry::getValue, Map.Entry::getKey));

    private BatchJson() {}

    /** Adds the batch's fields to a message. */
    static ObjectBuilder write(Batch batch, ObjectBuilder message) {
        return message.put("from", batch.from())
                .put("inputs", ObjectBuilder.array(batch.inputs(), BatchJson::write))
                .put("until", batch.until());
    }

    static Batch read(Field message) {
        return new Batch(
                message.get("from").count(),
                message.get("inputs").list(0, Limits.MAX_BATCH_INPUTS, BatchJson::readInput),
                readStamp(message.get("until")));
    }

    static long readStamp(Field stamp) {
        return stamp.whole(0, Limits.LAST_STAMP);
    }

    static RefereeInput.Garbage readGarbage(Field rows, Field hole) {
        return new RefereeInput.Garbage(
                rows.integer(1, RefereeInput.Garbage.MAX_ROWS), hole.integer(0, Board.WIDTH - 1));
    }

    private static JsonElement write(TimedInput timed) {
        JsonArray parts = new JsonArray(2);
        parts.add(timed.time());
        if (timed.input() instanceof RefereeInput.Garbage garbage) {
            parts.add(GARBAGE);
            parts.add(garbage.rows());
            parts.add(garbage.hole());
        } else {
            parts.add(requireNonNull(NAMES.get(timed.input())));
        }
        return parts;
    }

    private static TimedInput readInput(Field field) {
        List<Field> parts = field.list(2, 4, part -> part);
        long time = readStamp(parts.get(0));
        String name = parts.get(1).word();
        if (name.equals(GARBAGE) && parts.size() == 4) {
            return new TimedInput(time, readGarbage(parts.get(2), parts.get(3)));
        }
        Input input = BY_NAME.get(name);
        if (input == null || parts.size() > 2) {
            throw field.wrong();
        }
        return new TimedInput(time, input);
    }

    private static Map<String, Input> plainInputs() {
        Map<String, Input> inputs = new HashMap<>(Map.of(
                "releaseAll",
                new PlayerInput.ReleaseAll(),
                "end",
                new PlayerInput.End(),
                "win",
                new RefereeInput.Win()));
        for (Button button : Button.values()) {
            inputs.put("+" + Names.of(button), new PlayerInput.Press(button));
            inputs.put("-" + Names.of(button), new PlayerInput.Release(button));
        }
        return Map.copyOf(inputs);
    }
}
