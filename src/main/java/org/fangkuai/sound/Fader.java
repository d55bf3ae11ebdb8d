package org.fangkuai.sound;

/** A gain that slides to its target, since a jump would click. */
final class Fader {
    private static final double MOST_A_SAMPLE = 1 / (0.03 * Mixer.RATE);

    private double gain;

    void apply(float[] block, double target) {
        for (int index = 0; index < block.length; index++) {
            gain = gain < target ? Math.min(target, gain + MOST_A_SAMPLE) : Math.max(target, gain - MOST_A_SAMPLE);
            block[index] *= (float) gain;
        }
    }

    void jumpTo(double target) {
        gain = target;
    }

    boolean isShut() {
        return gain == 0;
    }
}
