package org.fangkuai.sound;

/** Keeps a sum of sounds from clipping. It holds each block back for one turn, so it can ease down before a peak. */
final class Limiter {
    private static final float CEILING = 0.9f;
    private static final float RECOVERY_A_BLOCK = 1.01f;

    private final float[] waiting = new float[Mixer.BLOCK];
    private float waitingPeak;
    private float gain = 1;

    /** Takes a block, and leaves the one before it in its place. */
    void pass(float[] block) {
        float peak = 0;
        for (float sample : block) {
            peak = Math.max(peak, Math.abs(sample));
        }
        float target = Math.min(gain * RECOVERY_A_BLOCK, CEILING / Math.max(CEILING, Math.max(peak, waitingPeak)));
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
