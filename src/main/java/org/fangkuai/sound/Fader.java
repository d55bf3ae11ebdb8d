package org.fangkuai.sound;

/** A gain that moves gradually to its target, because a sudden change would click. */
final class Fader {
    private static final double MAX_PER_SAMPLE = 1 / (0.03 * Mixer.RATE);

    private double gain;

    void apply(float[] block, double target) {
        for (int index = 0; index < block.length; index++) {
            gain = gain < target ? Math.min(target, gain + MAX_PER_SAMPLE) : Math.max(target, gain - MAX_PER_SAMPLE);
            block[index] *= (float) gain;
        }
    }

    void jumpTo(double target) {
        gain = target;
    }

    boolean isMuted() {
        return gain == 0;
    }
}
