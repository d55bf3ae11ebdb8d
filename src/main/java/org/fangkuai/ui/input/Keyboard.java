package org.fangkuai.ui.input;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.input.Device;
import org.fangkuai.input.Layouts;
import org.fangkuai.input.PhysicalKey;

/** Works out which keys went down and up, where JavaFX's events leave that open. */
final class Keyboard {
    private final Set<PhysicalKey> down = new LinkedHashSet<>();

    /** A second Shift or Ctrl is a key of its own, with the same name. */
    PhysicalKey press(KeyEvent event) {
        String name = KeyEvents.nameOf(event);
        int unit = KeyEvents.isOneOfAPair(event) ? named(name).size() : 0;
        PhysicalKey key = new PhysicalKey(Device.KEYBOARD, unit, name);
        down.add(key);
        return key;
    }

    /**
     * Returns every key that may have been released, so that none sticks. Windows reports one release for both Shift
     * keys. A key that is named after its text can come up with another text, if Shift was pressed meanwhile.
     */
    List<PhysicalKey> release(KeyEvent event) {
        String name = KeyEvents.nameOf(event);
        boolean renamed = event.getCode() == KeyCode.UNDEFINED
                && (name.equals(KeyCode.UNDEFINED.name()) || named(name).isEmpty());
        List<PhysicalKey> released = down.stream()
                .filter(key -> key.key().equals(name) || (renamed && Layouts.isCharacter(key.key())))
                .toList();
        released.forEach(down::remove);
        return released;
    }

    private List<PhysicalKey> named(String name) {
        return down.stream().filter(key -> key.key().equals(name)).toList();
    }
}
