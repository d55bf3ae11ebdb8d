package org.fangkuai.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Sets the system properties that JavaFX reads when it starts. Any that the player has set are left unchanged. */
final class PrismOptions {
    private static final String PULSE = "javafx.animation.pulse";

    /** The pulse rate in hertz, in place of the default of 60. A key waits for the next pulse before it is drawn. */
    private static final int PULSE_HERTZ = 240;

    /** How often things that move by themselves are drawn. In software, each frame copies the whole window. */
    private static final int SOFTWARE_FRAMES_PER_SECOND = 60;

    private static final int HARDWARE_FRAMES_PER_SECOND = 120;

    /** The most that JavaFX allows. With fewer, it joins the changes on separate boards into one large area. */
    private static final int DIRTY_REGIONS = 15;

    private static final List<String> GRAPHICS_DEVICES = List.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg");

    private PrismOptions() {}

    static void prepare() {
        if (hasNoGraphicsCard()) {
            // Otherwise JavaFX would load all of OpenGL only to reject it, and would then draw plain backgrounds by
            // stretching cached images.
            System.getProperties().putIfAbsent("prism.order", "sw");
            System.getProperties().putIfAbsent("prism.disableRegionCaching", "true");
        }
        System.getProperties().putIfAbsent("prism.dirtyregioncount", Integer.toString(DIRTY_REGIONS));
        // A pulse that changes the scene waits for the previous frame, and with vsync that frame waits for the display.
        // Keys that arrived meanwhile would be stamped up to a refresh late, at any pulse rate.
        System.getProperties().putIfAbsent("prism.vsync", "false");
        if (System.getProperty(PULSE) == null) {
            setPulse(PULSE_HERTZ);
        }
    }

    static int framesPerSecond() {
        return "sw".equals(System.getProperty("prism.order")) ? SOFTWARE_FRAMES_PER_SECOND : HARDWARE_FRAMES_PER_SECOND;
    }

    private static boolean hasNoGraphicsCard() {
        return System.getProperty("os.name").equals("Linux")
                && GRAPHICS_DEVICES.stream().map(Path::of).noneMatch(Files::exists);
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
