package org.fangkuai.ui.i18n;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import org.fangkuai.input.Chord;
import org.fangkuai.input.Device;
import org.fangkuai.input.Layouts;
import org.fangkuai.input.PadButton;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Converts the stored names of keys into the labels, key caps and shortcuts that are shown. */
public final class KeyNames {
    /** These keys belong to the system, the menu bar or focus traversal. */
    private static final Set<KeyCode> RESERVED = Set.of(
            KeyCode.ALT,
            KeyCode.ALT_GRAPH,
            KeyCode.META,
            KeyCode.COMMAND,
            KeyCode.WINDOWS,
            KeyCode.SHORTCUT,
            KeyCode.TAB,
            KeyCode.F10);

    private static final Set<KeyCode> TRANSLATED = Set.of(KeyCode.SPACE, KeyCode.ENTER, KeyCode.BACK_SPACE);
    private static final Map<String, String> SYMBOLS = Map.of(
            "LEFT",
            "←",
            "RIGHT",
            "→",
            "UP",
            "↑",
            "DOWN",
            "↓",
            "COMMA",
            ",",
            "PERIOD",
            ".",
            "SLASH",
            "/",
            "SEMICOLON",
            ";");
    private static final Map<String, Ikon> ARROW_ICONS = Map.of(
            "LEFT",
            Feather.ARROW_LEFT,
            "RIGHT",
            Feather.ARROW_RIGHT,
            "UP",
            Feather.ARROW_UP,
            "DOWN",
            Feather.ARROW_DOWN);
    private static final double DEFAULT_CAP_FONT = 12;
    private static final String NUMPAD = "NUMPAD";

    private KeyNames() {}

    public static boolean isBindable(String name) {
        return Layouts.isCharacter(name)
                || Arrays.stream(KeyCode.values())
                        .anyMatch(code ->
                                code.name().equals(name) && refusal(name).isEmpty());
    }

    /** Why a key cannot be bound, if it cannot. */
    public static Optional<Message> refusal(String name) {
        if (Layouts.isCharacter(name)) {
            return Optional.empty();
        }
        KeyCode code = KeyCode.valueOf(name);
        if (code == KeyCode.UNDEFINED) {
            return Optional.of(Message.of("binding.undefined"));
        }
        return RESERVED.contains(code) ? Optional.of(Message.of("binding.reserved", code.getName())) : Optional.empty();
    }

    /** What a player who binds a key should know about the other keys that JavaFX reports under the same name. */
    public static Optional<Message> caveat(String name) {
        Message label = label(Device.KEYBOARD, name);
        if (name.equals("SHIFT") || name.equals("CONTROL")) {
            return Optional.of(Message.of("binding.pair." + Names.of(KeyCode.valueOf(name))));
        }
        return Layouts.withoutNumLock(name)
                .map(other -> Message.of("binding.numLock", label, label(Device.KEYBOARD, other)))
                .or(() -> Layouts.onNumberPad(name)
                        .map(other -> Message.of("binding.numLock", label(Device.KEYBOARD, other), label)));
    }

    /** The label of a shortcut's keys, such as Ctrl+Z. */
    public static Message chord(String name) {
        Chord chord = Chord.parse(name);
        String ctrl = System.getProperty("os.name").startsWith("Mac") ? "Cmd+" : "Ctrl+";
        String modifiers = (chord.ctrl() ? ctrl : "") + (chord.shift() ? "Shift+" : "");
        return Message.of("key.chord", modifiers, label(Device.KEYBOARD, chord.key()));
    }

    public static Message label(Device device, String name) {
        if (device == Device.GAMEPAD) {
            return Message.of("pad." + Names.of(PadButton.valueOf(name)));
        }
        if (Layouts.isCharacter(name)) {
            return Message.verbatim(name);
        }
        KeyCode code = KeyCode.valueOf(name);
        if (name.startsWith(NUMPAD)) {
            return Message.of("key.numpad", name.substring(NUMPAD.length()));
        }
        return TRANSLATED.contains(code)
                ? Message.of("key." + Names.of(code))
                : Message.verbatim(SYMBOLS.getOrDefault(name, code.getName()));
    }

    /** Lists keys as alternatives, such as "F2 or Enter". */
    public static Optional<Message> anyOf(List<String> keys) {
        return keys.stream()
                .map(key -> label(Device.KEYBOARD, key))
                .reduce((first, next) -> Message.of("key.or", first, next));
    }

    /** Creates a label that looks like the key's cap. */
    public static Label cap(Texts texts, Device device, String name) {
        Label cap = new Label();
        cap.textProperty().bind(texts.of(label(device, name)));
        cap.getStyleClass().add("cap");
        cap.setMinWidth(Region.USE_PREF_SIZE);
        if (ARROW_ICONS.containsKey(name)) {
            FontIcon arrow = new FontIcon(ARROW_ICONS.get(name));
            // An icon's size does not follow the font around it.
            arrow.scaleXProperty().bind(cap.fontProperty().map(font -> font.getSize() / DEFAULT_CAP_FONT));
            arrow.scaleYProperty().bind(arrow.scaleXProperty());
            cap.setGraphic(arrow);
            cap.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        }
        return cap;
    }

    /** The shortcut that a menu shows for some keys. */
    public static Optional<KeyCombination> shortcut(List<String> keys) {
        return keys.stream()
                .filter(key -> !Layouts.isCharacter(key))
                .map(KeyCode::valueOf)
                .filter(code -> !code.isModifierKey())
                .findFirst()
                .map(KeyCodeCombination::new);
    }
}
