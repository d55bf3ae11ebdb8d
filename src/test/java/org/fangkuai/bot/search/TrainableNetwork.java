package org.fangkuai.bot.search;

import java.util.Arrays;
import java.util.Random;
import org.fangkuai.bot.eval.Network;
import org.fangkuai.bot.eval.NetworkInputs;

/** A {@link Network}'s weights as floating-point numbers, which the optimiser Adam moves toward given answers. */
final class TrainableNetwork {
    private static final int UNITS = Network.UNITS;
    private static final int OUTPUT = NetworkInputs.COUNT;
    private static final float MOMENTUM = 0.9f;
    private static final float SQUARES_KEPT = 0.999f;

    /** An error counts as this much at most, so that a few lost positions do not outweigh the rest. */
    private static final float MAX_ERROR = 4;

    /** With this limit, a unit's sum stays far from the edge of its 16 bits. */
    private static final float MAX_WEIGHT = 3;

    /** A row for each input, and then one for the output. */
    private final float[][] weights = new float[OUTPUT + 1][UNITS];

    private final float[][] gradients = new float[OUTPUT + 1][UNITS];
    private final float[][] means = new float[OUTPUT + 1][UNITS];
    private final float[][] squares = new float[OUTPUT + 1][UNITS];
    private final boolean[] used = new boolean[OUTPUT + 1];
    private final float[] sums = new float[UNITS];

    TrainableNetwork(short[] start) {
        for (int index = 0; index < start.length; index++) {
            weights[index / UNITS][index % UNITS] = (float) start[index] / Network.ONE;
        }
        Arrays.stream(squares).forEach(row -> Arrays.fill(row, 1));
    }

    /** Small random weights to start from. */
    static TrainableNetwork random(Random random) {
        short[] start = new short[(OUTPUT + 1) * UNITS];
        for (int index = 0; index < start.length; index++) {
            double spread = index < OUTPUT * UNITS ? 0.02 : 0.4;
            start[index] = (short) (random.nextGaussian() * spread * Network.ONE);
        }
        return new TrainableNetwork(start);
    }

    /** Adds an example to the current batch, and returns the network's error on it. */
    float add(short[] inputs, float answer) {
        Arrays.fill(sums, 0);
        for (short input : inputs) {
            addTo(sums, weights[input]);
        }
        float[] output = weights[OUTPUT];
        float error = -answer;
        for (int unit = 0; unit < UNITS; unit++) {
            error += Math.max(0, sums[unit]) * output[unit];
        }
        error = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, error));
        for (int unit = 0; unit < UNITS; unit++) {
            gradients[OUTPUT][unit] += error * Math.max(0, sums[unit]);
            sums[unit] = sums[unit] > 0 ? error * output[unit] : 0;
        }
        for (short input : inputs) {
            addTo(gradients[input], sums);
            used[input] = true;
        }
        used[OUTPUT] = true;
        return error;
    }

    /** Learns from the batch. The weights of inputs that were never on in it stay as they are. */
    void step(float rate) {
        for (int row = 0; row <= OUTPUT; row++) {
            if (used[row]) {
                step(weights[row], gradients[row], means[row], squares[row], rate);
                used[row] = false;
            }
        }
    }

    short[] toFixedPoint() {
        short[] all = new short[(OUTPUT + 1) * UNITS];
        for (int index = 0; index < all.length; index++) {
            all[index] = (short) Math.round(weights[index / UNITS][index % UNITS] * Network.ONE);
        }
        return all;
    }

    private static void step(float[] weight, float[] gradient, float[] mean, float[] square, float rate) {
        for (int unit = 0; unit < UNITS; unit++) {
            // The tiny addition keeps an unused weight's mean from becoming a denormal number, which is slow.
            mean[unit] = MOMENTUM * mean[unit] + (1 - MOMENTUM) * gradient[unit] + 1e-12f;
            square[unit] = SQUARES_KEPT * square[unit] + (1 - SQUARES_KEPT) * (gradient[unit] * gradient[unit] + 0.01f);
            float moved = weight[unit] - rate * mean[unit] / (float) Math.sqrt(square[unit]);
            weight[unit] = Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, moved));
        }
        Arrays.fill(gradient, 0);
    }

    private static void addTo(float[] sum, float[] row) {
        for (int unit = 0; unit < UNITS; unit++) {
            sum[unit] += row[unit];
        }
    }
}
