package org.fangkuai.ui.input;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.fangkuai.device.PadEvent;
import org.fangkuai.text.Message;

/** The gamepads as the JavaFX thread sees them. */
public final class GamepadModel implements Consumer<PadEvent> {
    private final Map<Integer, String> connected = new TreeMap<>();
    private final List<Consumer<PadEvent>> listeners = new CopyOnWriteArrayList<>();
    private final ReadOnlyObjectWrapper<Message> status = new ReadOnlyObjectWrapper<>(Message.of("pads.loading"));

    /** A message that lists the connected gamepads, or says why gamepads are unavailable. */
    public ReadOnlyObjectProperty<Message> status() {
        return status.getReadOnlyProperty();
    }

    public boolean hasPads() {
        return !connected.isEmpty();
    }

    /** Whether this gamepad was connected last. In a two-player game, that gamepad is the second player's. */
    public boolean isLatest(int unit) {
        return connected.keySet().stream().noneMatch(other -> other > unit);
    }

    public void listen(Consumer<PadEvent> listener) {
        listeners.add(listener);
    }

    @Override
    public void accept(PadEvent event) {
        if (event instanceof PadEvent.Connected pad) {
            connected.put(pad.unit(), pad.name());
        } else if (event instanceof PadEvent.Disconnected pad) {
            connected.remove(pad.unit());
        }
        if (event instanceof PadEvent.Unavailable error) {
            status.set(Message.of("pads.unavailable", error.reason()));
        } else if (!(event instanceof PadEvent.Changed)) {
            status.set(
                    hasPads()
                            ? Message.of("pads.connected", String.join(", ", connected.values()))
                            : Message.of("pads.none"));
        }
        listeners.forEach(listener -> listener.accept(event));
    }
}
