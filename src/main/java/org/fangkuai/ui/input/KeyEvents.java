package org.fangkuai.ui.input;

import java.util.List;
import java.util.Optional;
import javafx.event.EventType;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.input.Chord;
import org.fangkuai.input.Layouts;

/** Reads the stored name of a key from a JavaFX key event. */
public final class KeyEvents {
    private KeyEvents() {}

    /** The name of the key code or, for a key such as Ö that has none, of the text that it types. */
    public static String nameOf(KeyEvent event) {
        return event.getCode() == KeyCode.UNDEFINED
                ? Layouts.nameOf(event.getText()).orElse(KeyCode.UNDEFINED.name())
                : event.getCode().name();
    }

    /** The event as a shortcut's chord, unless a modifier other than Shift and the shortcut key is held. */
    public static Optional<Chord> chordOf(KeyEvent event) {
        boolean hasOthers = event.isAltDown()
                || (event.isShortcutDown()
                        ? event.isControlDown() && event.isMetaDown()
                        : event.isControlDown() || event.isMetaDown());
        return hasOthers
                ? Optional.empty()
                : Optional.of(new Chord(event.isShortcutDown(), event.isShiftDown(), nameOf(event)));
    }

    /** Lets Ctrl+V and the like work in a text field, which knows only key codes, under a layout such as Russian. */
    public static void repeatInLatin(KeyEvent event) {
        if (event.getCode() == KeyCode.UNDEFINED
                && event.isControlDown()
                && !event.isAltDown()
                && event.getTarget() instanceof TextInputControl field
                && nameOf(event).matches("[A-Z]")) {
            event.consume();
            for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
                field.fireEvent(new KeyEvent(
                        type, "", "", KeyCode.valueOf(nameOf(event)), event.isShiftDown(), true, false, false));
            }
        }
    }

    /** Whether two keys have this code. JavaFX reports no key repeat for them, so a second press is the other key. */
    public static boolean isOneOfAPair(KeyEvent event) {
        return event.getCode() == KeyCode.SHIFT || event.getCode() == KeyCode.CONTROL;
    }
}
