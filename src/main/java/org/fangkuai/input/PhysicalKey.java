package org.fangkuai.input;

/**
 * One key on one device.
 *
 * @param unit the gamepad's id; on the keyboard 0, or more for a further Shift or Ctrl key that is held
 */
public record PhysicalKey(Device device, int unit, String key) {
    public static PhysicalKey keyboard(String key) {
        return new PhysicalKey(Device.KEYBOARD, 0, key);
    }

    public static PhysicalKey gamepad(int unit, PadButton button) {
        return new PhysicalKey(Device.GAMEPAD, unit, button.name());
    }
}
