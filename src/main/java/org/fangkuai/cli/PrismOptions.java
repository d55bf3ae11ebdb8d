package org.fangkuai.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What JavaFX must be told before it starts. Whatever the player gave to the JVM is left as it is. */
final class PrismOptions {
    private static final String PULSE = "javafx.animation.pulse";

    /** By itself JavaFX pulses 60 times a second. A slower display holds it back to its own rate. */
    private static final int FASTEST_DISPLAY = 240;

    /** Software draws no more frames than this, and under GTK each pulse costs something also while nothing moves. */
    private static final int FASTEST_SOFTWARE = 140;

    private static final List<String> GRAPHICS_DEVICES = List.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg");

    private PrismOptions() {}

    static void prepare() {
        boolean software = System.getProperty("os.name").equals("Linux")
                && GRAPHICS_DEVICES.stream().map(Path::of).noneMatch(Files::exists);
        if (software) {
            // JavaFX would load all of OpenGL only to turn it down, and would then stretch pictures of plain
            // backgrounds.
            System.getProperties().putIfAbsent("prism.order", "sw");
            System.getProperties().putIfAbsent("prism.disableRegionCaching", "true");
        }
        if (System.getProperty(PULSE) == null) {
            setPulse(software ? FASTEST_SOFTWARE : FASTEST_DISPLAY);
        }
    }

    /** The toolkit's first class reads the property, and a later one would announce it on standard error. */
    private static void setPulse(int hertz) {
        System.setProperty(PULSE, Integer.toString(hertz));
        try {
            Class.forName("com.sun.javafx.tk.quantum.QuantumToolkit");
            System.clearProperty(PULSE);
        } catch (ClassNotFoundException otherToolkit) {
            // The property stays, and is announced.
        }
    }
}
