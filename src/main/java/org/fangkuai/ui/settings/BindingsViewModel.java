package org.fangkuai.ui.settings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.input.Action;
import org.fangkuai.input.Bindable;
import org.fangkuai.input.Chord;
import org.fangkuai.input.Device;
import org.fangkuai.input.PadButton;
import org.fangkuai.input.Shortcut;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.settings.Settings;
import org.fangkuai.settings.ShortcutMap;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.services.SettingsViewModel;

/**
 * The view model of a page of bindings: which key map is shown, which action is waiting for a key, and the message
 * about the last change.
 */
final class BindingsViewModel {
    private final SettingsViewModel settings;
    private final Device device;
    private final ObjectProperty<KeyMap.Scope> scope = new SimpleObjectProperty<>(KeyMap.Scope.GENERAL);
    private final ObjectProperty<Optional<Bindable>> waiting = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Message>> message = new SimpleObjectProperty<>(Optional.empty());

    BindingsViewModel(SettingsViewModel settings, Device device) {
        this.settings = settings;
        this.device = device;
    }

    ObjectProperty<KeyMap.Scope> scope() {
        return scope;
    }

    ObservableValue<Optional<Bindable>> waiting() {
        return waiting;
    }

    ObservableValue<Optional<Message>> message() {
        return message;
    }

    /** Whether the page lists a row. Commands and shortcuts are listed only for the general key map. */
    ObservableValue<Boolean> lists(Bindable row) {
        return scope.map(shown -> shown == KeyMap.Scope.GENERAL
                || (row instanceof Action action
                        && action.button().isPresent()
                        && map().actions().contains(action)));
    }

    ObservableValue<List<String>> keysOf(Bindable row) {
        return scope.flatMap(shown -> settings.current()
                .map(now -> row instanceof Action action
                        ? map().keysOf(now, action)
                        : ShortcutMap.keysOf(now, (Shortcut) row)));
    }

    void await(Bindable action) {
        waiting.set(Optional.of(action));
        message.set(Optional.of(Message.of("binding.await." + Names.of(device), action.label())));
    }

    void cancel() {
        if (waiting.get().isPresent()) {
            finish(Optional.empty());
        }
    }

    /**
     * Binds a key to the waiting action, or a chord to the waiting shortcut. Esc cancels instead, unless the action is
     * Pause, whose default key is Esc. If the key cannot be bound, the action keeps waiting.
     */
    void offerKey(Chord chord) {
        String key = chord.key();
        Optional<Message> refusal = KeyNames.refusal(key);
        if (key.equals("ESCAPE") && (device == Device.GAMEPAD || !waiting.get().equals(Optional.of(Action.PAUSE)))) {
            cancel();
        } else if (device == Device.KEYBOARD && refusal.isPresent()) {
            message.set(refusal);
        } else if (waiting.get().orElse(null) instanceof Shortcut shortcut) {
            bind(shortcut, chord);
        } else if (device == Device.KEYBOARD) {
            bind(key);
        }
    }

    void offer(PadButton button) {
        if (device == Device.GAMEPAD) {
            bind(button.name());
        }
    }

    void remove(Bindable row, String key) {
        Settings now = settings.current().get();
        settings.change(
                row instanceof Action action
                        ? map().unbind(now, action, key)
                        : ShortcutMap.unbind(now, (Shortcut) row, key));
        finish(Optional.empty());
    }

    private void bind(String key) {
        if (waiting.get().orElse(null) instanceof Action action) {
            Settings now = settings.current().get();
            Optional<Message> taken = map().conflictingAction(now, action, key)
                    .map(owner -> taken(KeyNames.label(device, key), owner, action));
            Optional<Message> caveat = device == Device.KEYBOARD ? KeyNames.caveat(key) : Optional.empty();
            settings.change(map().bind(now, action, key));
            finish(Stream.concat(taken.stream(), caveat.stream())
                    .reduce((first, second) -> Message.of("binding.both", first, second)));
        }
    }

    private void bind(Shortcut shortcut, Chord chord) {
        if (!Chord.canEndIn(chord.key())) {
            return;
        }
        Settings now = settings.current().get();
        Message label = KeyNames.chord(chord.name());
        Optional<Action> inTheWay = ShortcutMap.actionInTheWay(now, shortcut, chord.name());
        if (inTheWay.isPresent()) {
            message.set(inTheWay.map(action -> Message.of("binding.inPractice", label, action.label())));
        } else {
            settings.change(ShortcutMap.bind(now, shortcut, chord.name()));
            finish(ShortcutMap.shortcutOf(now, shortcut.screen(), chord.name())
                    .map(owner -> taken(label, owner, shortcut)));
        }
    }

    private static Message taken(Message key, Bindable from, Bindable to) {
        return Message.of(from.equals(to) ? "binding.already" : "binding.taken", key, from.label(), to.label());
    }

    private void finish(Optional<Message> outcome) {
        waiting.set(Optional.empty());
        message.set(outcome);
    }

    private KeyMap map() {
        return new KeyMap(device, scope.get());
    }
}
