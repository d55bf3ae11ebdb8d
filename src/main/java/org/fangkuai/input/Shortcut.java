package org.fangkuai.input;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** A command of one screen, which is bound to {@link Chord}s. Different screens may use the same keys. */
public enum Shortcut implements Bindable {
    UNDO(Screen.PRACTICE, "undo", "CTRL+Z", "BACK_SPACE"),
    REDO(Screen.PRACTICE, "redo", "CTRL+Y", "CTRL+SHIFT+Z"),
    PREVIOUS_PAGE(Screen.PRACTICE, "previousPage", "PAGE_UP", "B"),
    NEXT_PAGE(Screen.PRACTICE, "nextPage", "PAGE_DOWN", "N"),
    PRACTICE_COPY(Screen.PRACTICE, "copy", "CTRL+C"),
    PASTE(Screen.PRACTICE, "paste", "CTRL+V"),
    PAINT(Screen.PRACTICE, "paint", "E", "CTRL+E"),
    SAVE_POSITION(Screen.PRACTICE, "save", "CTRL+S"),

    PREVIOUS_MOVE(Screen.REVIEW, "previous", "LEFT", "UP"),
    NEXT_MOVE(Screen.REVIEW, "next", "RIGHT", "DOWN"),
    FIRST_MOVE(Screen.REVIEW, "first", "HOME", "CTRL+LEFT"),
    LAST_MOVE(Screen.REVIEW, "last", "END", "CTRL+RIGHT"),
    LINE_BACK(Screen.REVIEW, "lineBack", "SHIFT+LEFT"),
    LINE_FORWARD(Screen.REVIEW, "lineForward", "SHIFT+RIGHT"),
    NEXT_MISTAKE(Screen.REVIEW, "nextMistake", "PAGE_DOWN", "N"),
    RETRY(Screen.REVIEW, "retry", "ENTER"),
    SHOW_ANSWER(Screen.REVIEW, "showAnswer", "H"),
    REVIEW_PLAY(Screen.REVIEW, "play", "SPACE"),
    REVIEW_COPY(Screen.REVIEW, "copy", "CTRL+C"),
    REVIEW_OTHER_PLAYER(Screen.REVIEW, "otherPlayer", "S"),

    REPLAY_PLAY(Screen.REPLAY, "play", "SPACE", "ENTER"),
    STEP_BACK(Screen.REPLAY, "previous", "LEFT"),
    STEP_FORWARD(Screen.REPLAY, "next", "RIGHT"),
    TO_START(Screen.REPLAY, "first", "HOME", "CTRL+LEFT"),
    TO_END(Screen.REPLAY, "last", "END", "CTRL+RIGHT"),
    FASTER(Screen.REPLAY, "faster", "UP"),
    SLOWER(Screen.REPLAY, "slower", "DOWN"),
    REPLAY_COPY(Screen.REPLAY, "copy", "CTRL+C"),
    REPLAY_OTHER_PLAYER(Screen.REPLAY, "otherPlayer", "S"),
    PREVIOUS_ROUND(Screen.REPLAY, "previousRound", "PAGE_UP", "CTRL+UP"),
    NEXT_ROUND(Screen.REPLAY, "nextRound", "PAGE_DOWN", "CTRL+DOWN"),
    REPLAY_NEXT_MISTAKE(Screen.REPLAY, "nextMistake", "N"),
    PLAY_FROM_HERE(Screen.REPLAY, "playFromHere", "CTRL+ENTER"),

    PASTE_REPLAY(Screen.WINDOW, "paste", "CTRL+V"),
    CHOOSE_MODE(Screen.WINDOW, "modes", "CTRL+G"),
    TO_PLAY(Screen.WINDOW, "play", "CTRL+DIGIT1"),
    TO_LEARN(Screen.WINDOW, "learn", "CTRL+DIGIT2"),
    TO_ANALYSE(Screen.WINDOW, "analyse", "CTRL+DIGIT3"),
    TO_ONLINE(Screen.WINDOW, "online", "CTRL+DIGIT4"),
    TO_RECORDS(Screen.WINDOW, "records", "CTRL+DIGIT5");

    public static final List<Shortcut> ALL = List.of(values());

    /** The screens that have shortcuts. */
    public enum Screen {
        PRACTICE,
        REVIEW,
        REPLAY,
        /** Any screen. */
        WINDOW;

        public List<Shortcut> shortcuts() {
            return ALL.stream().filter(shortcut -> shortcut.screen == this).toList();
        }

        public Message label() {
            return Message.of("shortcuts." + Names.of(this));
        }
    }

    private final Screen screen;
    private final String id;
    private final String defaultKeys;

    Shortcut(Screen screen, String id, String... defaultKeys) {
        this.screen = screen;
        this.id = id;
        this.defaultKeys = String.join(" ", defaultKeys);
    }

    public Screen screen() {
        return screen;
    }

    /** Its name in the settings file, which is unique on its screen. */
    public String id() {
        return id;
    }

    public List<String> defaultKeys() {
        return Stream.of(defaultKeys.split(" ")).toList();
    }

    @Override
    public Message label() {
        return Message.of("shortcut." + Names.of(screen) + "." + id);
    }
}
