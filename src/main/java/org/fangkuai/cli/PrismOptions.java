package org.fangkuai.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Sets the system properties that JavaFX reads when it starts. Any that the player has set are left unchanged. */
final class PrismOptions {
    private static final String PULSE = "javafx.animation.pulse";

    /**
     * The pulse rate in hertz, in place of the default of 60. On a slower display, JavaFX follows the display's rate.
     */
    private static final int HARDWARE_PULSE_HERTZ = 240;

    /**
     * The pulse rate for software rendering, which cannot draw more frames than this. A higher rate would only waste
     * processor time, because under GTK each pulse has a cost even while nothing moves.
     */
    private static final int SOFTWARE_PULSE_HERTZ = 140;

    private static final List<String> GRAPHICS_DEVICES = List.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg");

    private PrismOptions() {}

    static void prepare() {
        boolean software = System.getProperty("os.name").equals("Linux")
                && GRAPHICS_DEVICES.stream().map(Path::of).noneMatch(Files::exists);
        if (software) {
            // Otherwise JavaFX would load all of OpenGL only to reject it, and would then draw plain backgrounds by
            // stretching cached images.
            System.getProperties().putIfAbsent("prism.order", "sw");
            System.getProperties().putIfAbsent("prism.disableRegionCaching", "true");
        }
        if (System.getProperty(PULSE) == null) {
            setPulse(software ? SOFTWARE_PULSE_HERTZ : HARDWARE_PULSE_HERTZ);
        }
    }

    /**
     * Sets the property only while {@code QuantumToolkit} loads and reads it, because a class that loads later would
     * print a message about it on standard error.
     */
    private static void setPulse(int hertz) {
        System.setProperty(PULSE, Integer.toString(hertz));
        try {
            Class.forName("com.sun.javafx.tk.quantum.QuantumToolkit");
            System.clearProperty(PULSE);
        } catch (ClassNotFoundException otherToolkit) {
            // With another toolkit the property stays set, and JavaFX prints its message.
        }
    }
}
