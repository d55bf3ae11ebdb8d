package org.fangkuai.exchange.tetrio;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import org.fangkuai.board.Board;
import org.fangkuai.json.JsonTree;
import org.fangkuai.rules.Button;
import org.fangkuai.text.BadInputException;
import org.jspecify.annotations.Nullable;

/** Collects a game's events from their JSON, up to the one that ends the game. */
final class EventList {
    private static final Map<String, Button> KEYS = Map.of(
            "moveLeft", Button.LEFT,
            "moveRight", Button.RIGHT,
            "softDrop", Button.DOWN,
            "hardDrop", Button.DROP,
            "rotateCW", Button.CW,
            "rotateCCW", Button.CCW,
            "rotate180", Button.HALF,
            "hold", Button.HOLD);

    private final List<GameEvent> events = new ArrayList<>();
    private final Set<String> messagesSeen = new HashSet<>();
    private JsonTree firstState = JsonTree.MISSING;
    private JsonTree end = JsonTree.MISSING;
    private @Nullable BadInputException firstError;

    /** An error is kept for later, so that the rest of the file can be read and the other rounds can be shown. */
    void add(JsonTree event) {
        if (end.isPresent()) {
            return;
        }
        try {
            switch (event.get("type").word()) {
                case "keydown" -> addKey(event, true);
                case "keyup" -> addKey(event, false);
                case "ige" -> addMessage(event);
                case "full" -> firstState = firstState.or(event.get("data"));
                case "end" -> end = event;
                default -> {}
            }
        } catch (BadInputException error) {
            firstError = Objects.requireNonNullElse(firstError, error);
        }
    }

    /** Returns the events, or throws the error of the first one that could not be read. */
    List<GameEvent> events() {
        if (firstError != null) {
            throw firstError;
        }
        return List.copyOf(events);
    }

    /** The whole state of the game at its start, which is where an old file has the options. */
    JsonTree firstState() {
        return firstState;
    }

    JsonTree end() {
        return end;
    }

    private void addKey(JsonTree event, boolean down) {
        JsonTree data = event.get("data");
        Button button = KEYS.get(data.get("key").word());
        if (button != null && firstError == null) {
            int frame = Frames.read(event.get("frame"));
            double subframe = data.get("subframe").number(0, 1, 0);
            events.add(new GameEvent.Key(
                    frame, subframe, button, down, data.get("hoisted").flag(false)));
        }
    }

    private void addMessage(JsonTree event) {
        JsonTree outer = event.get("data");
        boolean isWrapped = outer.get("type").word().equals("ige");
        JsonTree message = isWrapped ? outer.get("data") : outer;
        JsonTree garbage = message.get("data");
        boolean isRepeat =
                outer.get("id").isPresent() && !messagesSeen.add(outer.get("id").word());
        if (isRepeat || firstError != null || !garbage.get("type").word().equals("garbage")) {
            return;
        }
        int frame = Frames.read(event.get("frame"));
        String id = message.get("cid").isPresent()
                ? message.get("cid").word()
                : garbage.get("gameid").word() + " " + garbage.get("iid").word();
        switch (message.get("type").word()) {
            case "interaction" ->
                events.add(new GameEvent.Attack(
                        frame,
                        id,
                        garbage.get("amt").integer(0, GameOptions.MAX_NUMBER),
                        optional(garbage.get("ackiid"), Integer.MAX_VALUE),
                        optional(garbage.get("column"), Board.WIDTH - 1)));
            case "interaction_confirm" -> events.add(new GameEvent.Confirmation(frame, id));
            default -> {}
        }
    }

    private static OptionalInt optional(JsonTree number, int max) {
        return number.isPresent() ? OptionalInt.of(number.integer(0, max)) : OptionalInt.empty();
    }
}
