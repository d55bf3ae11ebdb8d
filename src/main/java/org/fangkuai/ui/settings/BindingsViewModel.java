package org.fangkuai.ui.settings;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.PadButton;
import org.fangkuai.settings.KeyMap;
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
    private final ObjectProperty<Optional<Action>> waiting = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Message>> message = new SimpleObjectProperty<>(Optional.empty());

    BindingsViewModel(SettingsViewModel settings, Device device) {
        this.settings = settings;
        this.device = device;
    }

    ObjectProperty<KeyMap.Scope> scope() {
        return scope;
    }

    ObservableValue<Optional<Action>> waiting() {
        return waiting;
    }

    ObservableValue<Optional<Message>> message() {
        return message;
    }

    /** Whether the page lists an action. Commands are listed only for the general key map. */
    ObservableValue<Boolean> lists(Action action) {
        return scope.map(shown -> shown == KeyMap.Scope.GENERAL
                || (action.button().isPresent() && map().actions().contains(action)));
    }

    ObservableValue<List<String>> keysOf(Action action) {
        return scope.flatMap(shown -> settings.property(map().keys(action)));
    }

    void await(Action action) {
        waiting.set(Optional.of(action));
        message.set(Optional.of(Message.of("binding.await." + Names.of(device), action.label())));
    }

    void cancel() {
        if (waiting.get().isPresent()) {
            finish(Optional.empty());
        }
    }

    /**
     * Binds a key to the waiting action. Esc cancels instead, unless the action is Pause, whose default key is Esc. If
     * the key cannot be bound, the action keeps waiting.
     *
     * @param refusal why the key cannot be bound, if it cannot
     */
    void offerKey(String key, Optional<Message> refusal) {
        if (key.equals("ESCAPE") && (device == Device.GAMEPAD || !waiting.get().equals(Optional.of(Action.PAUSE)))) {
            cancel();
        } else if (device == Device.KEYBOARD && refusal.isPresent()) {
            message.set(refusal);
        } else if (device == Device.KEYBOARD) {
            bind(key);
        }
    }

    void offer(PadButton button) {
        if (device == Device.GAMEPAD) {
            bind(button.name());
        }
    }

    void remove(Action action, String key) {
        settings.change(map().unbind(settings.current().get(), action, key));
        finish(Optional.empty());
    }

    private void bind(String key) {
        waiting.get().ifPresent(action -> {
            Message label = KeyNames.label(device, key);
            Optional<Message> taken = map().conflictingAction(settings.current().get(), action, key)
                    .map(boundAction -> Message.of(
                            boundAction == action ? "binding.already" : "binding.taken",
                            label,
                            boundAction.label(),
                            action.label()));
            settings.change(map().bind(settings.current().get(), action, key));
            finish(taken);
        });
    }

    private void finish(Optional<Message> outcome) {
        waiting.set(Optional.empty());
        message.set(outcome);
    }

    private KeyMap map() {
        return new KeyMap(device, scope.get());
    }
}
