package org.fangkuai.device;

import org.fangkuai.input.PadButton;

/** An event from the gamepads. {@code unit} identifies a gamepad. */
public sealed interface PadEvent {
    /** SDL is loaded. */
    record Ready() implements PadEvent {}

    record Unavailable(String reason) implements PadEvent {}

    record Connected(int unit, String name) implements PadEvent {}

    record Disconnected(int unit) implements PadEvent {}

    record Changed(int unit, PadButton button, boolean down) implements PadEvent {}
}
