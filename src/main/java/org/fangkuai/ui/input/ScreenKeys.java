package org.fangkuai.ui.input;

import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.input.Chord;
import org.fangkuai.input.Shortcut;
import org.fangkuai.settings.ShortcutMap;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.services.SettingsViewModel;

/**
 * Handles the keyboard shortcuts of a screen. A focused control keeps the keys that operate it, and a text field keeps
 * every key except Esc.
 */
public record ScreenKeys(Texts texts, SettingsViewModel settings) {
    private static final Set<KeyCode> CONTROL_KEYS = Set.of(
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.HOME,
            KeyCode.END);
    private static final Chord ESCAPE = new Chord(false, false, KeyCode.ESCAPE.name());

    public static Map.Entry<Shortcut, Runnable> of(Shortcut shortcut, Runnable effect) {
        return Map.entry(shortcut, effect);
    }

    /** Esc is not a shortcut, so that there is always a way to leave a screen. */
    public static void onEscape(Node screen, Runnable effect) {
        screen.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (KeyEvents.chordOf(event).filter(ESCAPE::equals).isPresent()) {
                event.consume();
                effect.run();
            }
        });
    }

    public static boolean belongsToItsTarget(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl) {
            return event.getCode() != KeyCode.ESCAPE;
        }
        return event.getTarget() instanceof Control && CONTROL_KEYS.contains(event.getCode());
    }

    public void attach(Node node, Shortcut.Screen screen, Map<Shortcut, Runnable> effects) {
        attach(node, screen, effects, () -> true);
    }

    public void attach(Node node, Shortcut.Screen screen, Map<Shortcut, Runnable> effects, BooleanSupplier active) {
        node.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> KeyEvents.chordOf(event)
                        .filter(chord -> active.getAsBoolean() && !belongsToItsTarget(event))
                        .flatMap(chord ->
                                ShortcutMap.shortcutOf(settings.current().get(), screen, chord.name()))
                        .map(effects::get)
                        .ifPresent(effect -> {
                            event.consume();
                            effect.run();
                        }));
    }

    /** Names a button after a shortcut and its first key. */
    public void name(Labeled button, Shortcut shortcut) {
        button.textProperty().bind(nameOf(shortcut));
    }

    /** The name of a shortcut, followed by its first key. */
    public ObservableValue<String> nameOf(Shortcut shortcut) {
        return texts.of(settings.current()
                .map(now -> ShortcutMap.keysOf(now, shortcut).stream()
                        .findFirst()
                        .map(chord -> Message.of("hint.withKeys", shortcut.label(), KeyNames.chord(chord)))
                        .orElse(shortcut.label())));
    }
}
