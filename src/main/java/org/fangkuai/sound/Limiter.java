package org.fangkuai.sound;

/**
 * Keeps the mixed sound from clipping. It delays the sound by one block, so that it can lower the gain before a peak.
 */
final class Limiter {
    private static final float CEILING = 0.9f;
    private static final float RECOVERY_PER_BLOCK = 1.01f;

    private final float[] waiting = new float[Mixer.BLOCK];
    private float waitingPeak;
    private float gain = 1;

    /** Takes in a block, and overwrites it with the previous block after limiting. */
    void pass(float[] block) {
        float peak = 0;
        for (float sample : block) {
            peak = Math.max(peak, Math.abs(sample));
        }
        float target = Math.min(gain * RECOVERY_PER_BLOCK, CEILING / Math.max(CEILING, Math.max(peak, waitingPeak)));
        for (int index = 0; index < block.length; index++) {
            float earlier = waiting[index];
            waiting[index] = block[index];
            block[index] = earlier * (gain + (target - gain) * index / block.length);
        }
        gain = target;
        waitingPeak = peak;
    }

    boolean isEmpty() {
        return waitingPeak == 0;
    }
}
