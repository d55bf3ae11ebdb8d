package org.fangkuai.bot.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fangkuai.board.Board;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.testing.TestMode;
import org.fangkuai.text.Names;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NetworkTest {
    private static final int INPUTS = 50;

    @Property(tries = 100)
    void thePackedSumsGiveWhatPlainArithmeticGives(@ForAll long seed) {
        Random random = new Random(seed);
        short[] weights = new short[(INPUTS + 1) * Network.UNITS];
        for (int index = 0; index < weights.length; index++) {
            weights[index] = (short) (random.nextInt(2 * Network.ONE) - Network.ONE);
        }
        int[] on = random.ints(random.nextInt(INPUTS), 0, INPUTS).toArray();

        double expected = 0;
        for (int unit = 0; unit < Network.UNITS; unit++) {
            double sum = 0;
            for (int input : on) {
                sum += (double) weights[input * Network.UNITS + unit] / Network.ONE;
            }
            expected += Math.max(0, sum) * weights[INPUTS * Network.UNITS + unit] / Network.ONE;
        }

        assertThat((double) new Network(weights).evaluate(on, on.length)).isCloseTo(expected, within(1e-4));
    }

    @ParameterizedTest
    @EnumSource
    void aTrainedNetworkHasWeightsForExactlyTheInputsThatThereAre(LearnedGoal goal) throws IOException {
        try (InputStream file = Network.class.getResourceAsStream(Names.of(goal) + ".network")) {
            assertThat(Network.weightsIn(file.readAllBytes())).hasSize((NetworkInputs.COUNT + 1) * Network.UNITS);
        }
    }

    @Property(tries = 300)
    void everyBoardHasADescription(@ForAll long seed) {
        Random random = new Random(seed);
        SearchState state = new SearchState();
        for (int x = 0; x < Board.WIDTH; x++) {
            state.columns[x] = random.nextLong() & ((1L << random.nextInt(41)) - 1);
        }
        state.held = random.nextInt(8) - 1;
        state.bag = random.nextInt(128);
        state.combo = random.nextInt(100);
        state.incoming = random.nextInt(400);
        NetworkInputs inputs = new NetworkInputs(new MoveGenerators(TestMode.RULES, KickStyle.SRS));

        int count = inputs.describe(state);

        assertThat(Arrays.stream(inputs.on(), 0, count)).allMatch(input -> input >= 0 && input < NetworkInputs.COUNT);
    }
}
