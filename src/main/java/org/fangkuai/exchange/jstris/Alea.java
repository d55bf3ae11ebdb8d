package org.fangkuai.exchange.jstris;

/** Jstris's random numbers. The arithmetic is in doubles, as it is in JavaScript. */
final class Alea {
    private static final double TWO_TO_THE_32 = 0x1p32;
    private static final double HASH_START = 0xefc8249dL;
    private static final double HASH_FACTOR = 0.02519603282416938;
    private static final int MULTIPLIER = 2_091_639;

    private final double[] state = new double[3];
    private double hash = HASH_START;
    private double carry = 1;

    Alea(String seed) {
        for (int index = 0; index < state.length; index++) {
            state[index] = mash(" ");
        }
        for (int index = 0; index < state.length; index++) {
            double difference = state[index] - mash(seed);
            state[index] = difference < 0 ? difference + 1 : difference;
        }
    }

    /** Returns a number from 0 up to, but not including, 1. */
    double next() {
        double sum = MULTIPLIER * state[0] + carry / TWO_TO_THE_32;
        carry = Math.floor(sum);
        state[0] = state[1];
        state[1] = state[2];
        state[2] = sum - carry;
        return state[2];
    }

    private double mash(String text) {
        for (int index = 0; index < text.length(); index++) {
            double scaled = HASH_FACTOR * (hash + text.charAt(index));
            double product = (scaled - Math.floor(scaled)) * Math.floor(scaled);
            hash = Math.floor(product) + (product - Math.floor(product)) * TWO_TO_THE_32;
        }
        return Math.floor(hash) % TWO_TO_THE_32 / TWO_TO_THE_32;
    }
}
