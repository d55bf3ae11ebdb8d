package org.fangkuai.input;

/**
 * One key on one device.
 *
 * @param unit which gamepad; 0 for the keyboard
 */
public record Source(Device device, int unit, String key) {
    public static Source keyboard(String key) {
        return new Source(Device.KEYBOARD, 0, key);
    }

    public static Source gamepad(int unit, PadButton button) {
        return new Source(Device.GAMEPAD, unit, button.name());
    }
}
