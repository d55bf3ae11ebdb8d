package org.fangkuai.bot.eval;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A small neural network. Each of its inputs is on or off, it has one hidden layer of rectified linear units, and its
 * output is one number. It belongs to one thread.
 *
 * <p>The weights are 16-bit fixed-point numbers, packed four to a {@code long}, so that one addition serves four units.
 */
public final class Network {
    /** The number of hidden units. */
    public static final int UNITS = 48;

    /** The fixed-point form of 1. A unit's sum must stay between -64 and 64. */
    public static final int ONE = 512;

    private static final int UNITS_PER_WORD = Long.SIZE / Short.SIZE;
    private static final int WORDS = UNITS / UNITS_PER_WORD;

    /** Each sum starts halfway up its 16 bits, so that a negative one does not borrow from its neighbour. */
    private static final long ZEROS = 0x8000_8000_8000_8000L;

    private final long[] sums = new long[WORDS];
    private final long[] nothing = new long[WORDS];
    private final long[][] hidden;
    private final short[] output;

    /** Takes {@link #UNITS} weights for each input, followed by each unit's weight in the output. */
    public Network(short[] weights) {
        int hiddenWeights = weights.length - UNITS;
        hidden = new long[hiddenWeights / UNITS][WORDS];
        for (int index = 0; index < hiddenWeights; index++) {
            hidden[index / UNITS][index % UNITS / UNITS_PER_WORD] +=
                    (long) weights[index] << (index % UNITS_PER_WORD * Short.SIZE);
        }
        output = Arrays.copyOfRange(weights, hiddenWeights, weights.length);
    }

    /** Returns the weights in a file of big-endian 16-bit numbers. */
    public static short[] weightsIn(byte[] file) {
        short[] weights = new short[file.length / Short.BYTES];
        ByteBuffer.wrap(file).asShortBuffer().get(weights);
        return weights;
    }

    /** Loads a {@code .network} resource of this package. */
    static Network named(String name) {
        try (InputStream in = requireNonNull(Network.class.getResourceAsStream(name + ".network"))) {
            return new Network(weightsIn(in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the output when the first {@code count} of the given inputs are on. */
    float evaluate(int[] inputs, int count) {
        Arrays.fill(sums, ZEROS);
        // Adding four inputs in one pass is twice as fast as adding them one by one.
        for (int index = 0; index < count; index += 4) {
            long[] first = hidden[inputs[index]];
            long[] second = index + 1 < count ? hidden[inputs[index + 1]] : nothing;
            long[] third = index + 2 < count ? hidden[inputs[index + 2]] : nothing;
            long[] fourth = index + 3 < count ? hidden[inputs[index + 3]] : nothing;
            for (int word = 0; word < WORDS; word++) {
                sums[word] += first[word] + second[word] + third[word] + fourth[word];
            }
        }
        long total = 0;
        for (int word = 0; word < WORDS; word++) {
            long signed = sums[word] ^ ZEROS;
            for (int unit = 0; unit < UNITS_PER_WORD; unit++) {
                short sum = (short) (signed >>> (unit * Short.SIZE));
                total += (long) Math.max(0, sum) * output[word * UNITS_PER_WORD + unit];
            }
        }
        return (float) total / (ONE * ONE);
    }
}
