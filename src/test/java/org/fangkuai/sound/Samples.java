package org.fangkuai.sound;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/** Sound that a test has rendered, and ways to measure it. */
record Samples(float[] values) {
    static Samples render(Mixer mixer, double seconds) {
        float[] values = new float[(int) (seconds * Mixer.RATE / Mixer.BLOCK) * Mixer.BLOCK];
        float[] block = new float[Mixer.BLOCK];
        for (int at = 0; at < values.length; at += Mixer.BLOCK) {
            mixer.render(block);
            System.arraycopy(block, 0, values, at, Mixer.BLOCK);
        }
        return new Samples(values);
    }

    Samples between(double from, double to) {
        return new Samples(Arrays.copyOfRange(values, (int) (from * Mixer.RATE), (int) (to * Mixer.RATE)));
    }

    double peak() {
        return indices().mapToDouble(index -> Math.abs(values[index])).max().orElseThrow();
    }

    double level() {
        return Math.sqrt(indices()
                .mapToDouble(index -> values[index] * values[index])
                .average()
                .orElseThrow());
    }

    /** A click is a large step from one sample to the next. */
    double largestStep() {
        return indices()
                .skip(1)
                .mapToDouble(index -> Math.abs(values[index] - values[index - 1]))
                .max()
                .orElseThrow();
    }

    double secondsOfSound() {
        return (double) indices().filter(index -> values[index] != 0).max().orElse(0) / Mixer.RATE;
    }

    /** The strongest frequency in a range, to the nearest Hz. */
    int pitch(int lowest, int highest) {
        return IntStream.rangeClosed(lowest, highest)
                .mapToObj(hertz -> Map.entry(hertz, strength(hertz)))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** Measures the power at one frequency with the Goertzel algorithm. */
    private double strength(int hertz) {
        double factor = 2 * Math.cos(2 * Math.PI * hertz / Mixer.RATE);
        double last = 0;
        double before = 0;
        for (float value : values) {
            double next = value + factor * last - before;
            before = last;
            last = next;
        }
        return last * last + before * before - factor * last * before;
    }

    private IntStream indices() {
        return IntStream.range(0, values.length);
    }
}
