package org.fangkuai.ui;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javafx.scene.input.KeyCode;
import org.fangkuai.device.Gamepads;
import org.fangkuai.device.PadEvent;
import org.fangkuai.input.PadButton;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** Plays through SDL itself, with its virtual gamepad. */
class GamepadTest extends WindowTestBase {
    private final BlockingQueue<PadEvent> events = new LinkedBlockingQueue<>();

    @Test
    void aPadStartsAndPlaysAndUnpluggingItInMidPressPauses() throws InterruptedException {
        open("classic");
        try (Gamepads gamepads = new Gamepads(events::add)) {
            gamepads.start();
            assertThat(next()).isEqualTo(new PadEvent.Ready());
            int unit = plugIn();
            assertThat(next()).isEqualTo(new PadEvent.Connected(unit, "Test pad"));
            long pad = SDLJoystick.SDL_OpenJoystick(unit);

            tap(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_START);
            tap(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
            tap(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP);
            SDLJoystick.SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, Short.MIN_VALUE);
            assertThat(next()).isEqualTo(new PadEvent.Changed(unit, PadButton.STICK_LEFT, true));

            SDLJoystick.SDL_DetachVirtualJoystick(unit);
            PadEvent event = next();
            while (!(event instanceof PadEvent.Disconnected)) {
                event = next();
            }
        }
        assertThat(texts("#banner")).contains("Paused");

        type(KeyCode.P);
        pass(1500);
        assertThat(paintedBoard()).startsWith("...I......").endsWith("...+.OO...");
    }

    private void tap(long pad, int button) throws InterruptedException {
        for (boolean down : new boolean[] {true, false}) {
            SDLJoystick.SDL_SetJoystickVirtualButton(pad, button, down);
            assertThat(next()).isInstanceOf(PadEvent.Changed.class);
        }
    }

    /** Waits for SDL's next event, and hands it to the window. */
    private PadEvent next() throws InterruptedException {
        PadEvent event = requireNonNull(events.poll(30, TimeUnit.SECONDS), "SDL said nothing");
        onFx(() -> pads.accept(event));
        return event;
    }

    /** LWJGL's own wrapper refuses a description without callbacks. */
    private static int plugIn() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) 2)
                    .nbuttons((short) 15)
                    .name(stack.UTF8("Test pad"));
            return JNI.invokePI(description.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
    }
}
