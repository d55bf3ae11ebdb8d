package org.fangkuai.cli;

/** Lets JavaFX keep up with a fast display. By itself it pulses 60 times a second; a slower display holds it back to its own rate. */
final class PulseRate {
    private static final String PROPERTY = "javafx.animation.pulse";
    private static final String FASTEST_DISPLAY = "240";

    private PulseRate() {}

    /**
     * Must come before the toolkit starts. Its first class reads the property, and a later one would announce it on standard
     * error, so it is set for the first alone. A rate that the player gave to the JVM is left as it is.
     */
    static void raise() {
        if (System.getProperty(PROPERTY) == null) {
            System.setProperty(PROPERTY, FASTEST_DISPLAY);
            try {
                Class.forName("com.sun.javafx.tk.quantum.QuantumToolkit");
                System.clearProperty(PROPERTY);
            } catch (ClassNotFoundException otherToolkit) {
                // The property stays, and is announced.
            }
        }
    }
}
