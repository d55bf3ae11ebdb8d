package org.fangkuai.device;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.fangkuai.input.PadButton;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDL_Event;

/**
 * Wraps SDL's gamepad subsystem, and translates its events to {@link PadEvent}s. Only the thread that created it may
 * use it.
 */
final class Sdl implements AutoCloseable {
    /** In the order of SDL's button numbers. */
    private static final List<PadButton> BUTTONS = List.copyOf(EnumSet.range(PadButton.SOUTH, PadButton.DPAD_RIGHT));

    private record Pad(long handle, Axes axes) {}

    private final Consumer<PadEvent> listener;
    private final Map<Integer, Pad> pads = new HashMap<>();
    private final SDL_Event event;

    Sdl(Consumer<PadEvent> listener) {
        this.listener = listener;
        // JavaFX owns the window, so SDL always thinks that the program is in the background. SDL must also leave
        // Ctrl+C to the JVM.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new IllegalStateException(SDLError.SDL_GetError());
        }
        event = SDL_Event.calloc();
    }

    boolean hasPads() {
        return !pads.isEmpty();
    }

    void poll() {
        while (SDLEvents.SDL_PollEvent(event)) {
            switch (event.type()) {
                case SDLEvents.SDL_EVENT_GAMEPAD_ADDED -> open(event.gdevice().which());
                case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED ->
                    forget(event.gdevice().which());
                case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP ->
                    button(
                            event.gbutton().which(),
                            event.gbutton().button(),
                            event.gbutton().down());
                case SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION ->
                    axis(
                            event.gaxis().which(),
                            event.gaxis().axis(),
                            (double) event.gaxis().value() / Short.MAX_VALUE);
                default -> {}
            }
        }
    }

    @Override
    public void close() {
        pads.values().forEach(pad -> SDLGamepad.SDL_CloseGamepad(pad.handle()));
        event.free();
        SDLInit.SDL_Quit();
    }

    private void open(int unit) {
        long handle = SDLGamepad.SDL_OpenGamepad(unit);
        if (handle != 0) {
            pads.put(unit, new Pad(handle, new Axes(unit)));
            listener.accept(new PadEvent.Connected(
                    unit, Objects.requireNonNullElse(SDLGamepad.SDL_GetGamepadName(handle), "?")));
        }
    }

    private void forget(int unit) {
        Pad pad = pads.remove(unit);
        if (pad != null) {
            SDLGamepad.SDL_CloseGamepad(pad.handle());
            listener.accept(new PadEvent.Disconnected(unit));
        }
    }

    private void button(int unit, int number, boolean down) {
        if (number >= 0 && number < BUTTONS.size()) {
            listener.accept(new PadEvent.Changed(unit, BUTTONS.get(number), down));
        }
    }

    private void axis(int unit, int axis, double value) {
        Pad pad = pads.get(unit);
        if (pad == null) {
            return;
        }
        switch (axis) {
            case SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX ->
                moveStick(pad, PadButton.STICK_LEFT, PadButton.STICK_RIGHT, value);
            case SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY -> moveStick(pad, PadButton.STICK_UP, PadButton.STICK_DOWN, value);
            case SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER ->
                pad.axes().push(PadButton.LEFT_TRIGGER, value).ifPresent(listener);
            case SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER ->
                pad.axes().push(PadButton.RIGHT_TRIGGER, value).ifPresent(listener);
            default -> {}
        }
    }

    /** Releases the direction that the stick has left before pressing the opposite one. */
    private void moveStick(Pad pad, PadButton negative, PadButton positive, double value) {
        pad.axes().push(value > 0 ? negative : positive, 0).ifPresent(listener);
        pad.axes().push(value > 0 ? positive : negative, Math.abs(value)).ifPresent(listener);
    }
}
