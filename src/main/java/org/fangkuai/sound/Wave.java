package org.fangkuai.sound;

import org.fangkuai.rules.SeededRandom;

/** An instrument's waveform. */
@FunctionalInterface
interface Wave {
    /**
     * Noise made of one random value per cycle, smoothly joined, so that a note's pitch sets how bright the noise is.
     */
    Wave NOISE = (cycles, brightness) -> {
        long whole = (long) cycles;
        double from = random(whole);
        return from + (random(whole + 1) - from) * ease(cycles - whole);
    };

    /**
     * The value after some cycles.
     *
     * @param brightness from 0 to 1, how much is left of the overtones
     */
    double at(double cycles, double brightness);

    /** A sine with overtones of these strengths, from the second harmonic up. */
    static Wave of(double... overtones) {
        int size = 2048;
        float[] fundamental = new float[size];
        float[] rest = new float[size];
        for (int index = 0; index < size; index++) {
            double angle = 2 * Math.PI * index / size;
            fundamental[index] = (float) Math.sin(angle);
            for (int overtone = 0; overtone < overtones.length; overtone++) {
                rest[index] += (float) (overtones[overtone] * Math.sin((overtone + 2) * angle));
            }
        }
        return (cycles, brightness) -> {
            int index = (int) ((long) (cycles * size) % size);
            return fundamental[index] + brightness * rest[index];
        };
    }

    /** Rises smoothly from 0 to 1, with a flat start and a flat end (smoothstep). */
    static double ease(double share) {
        return share >= 1 ? 1 : share * share * (3 - 2 * share);
    }

    private static double random(long index) {
        return new SeededRandom(index).nextInt(2001) / 1000.0 - 1;
    }
}
