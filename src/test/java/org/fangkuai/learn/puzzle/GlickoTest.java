package org.fangkuai.learn.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class GlickoTest {
    /** The worked example in Glickman's "Example of the Glicko-2 system", which rounds its intermediate values. */
    @Test
    void agreesWithThePaper() {
        Glicko after = new Glicko(1500, 200, 0.06)
                .after(List.of(
                        new Glicko.Game(1400, 30, true),
                        new Glicko.Game(1550, 100, false),
                        new Glicko.Game(1700, 300, false)));

        assertThat(after.rating()).isCloseTo(1464.06, within(0.02));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isBetween(0.05999, 0.059999);
    }

    @Test
    void upsetsRaiseTheVolatility() {
        Glicko after = new Glicko(1500, 50, 0.06).after(Collections.nCopies(5, new Glicko.Game(2200, 30, true)));

        assertThat(after.volatility()).isGreaterThan(0.06);
    }

    @Test
    void idlePeriodsRaiseTheDeviationUpToItsLimit() {
        Glicko settled = new Glicko(1500, 200, 0.06);

        assertThat(settled.afterIdle(1).deviation()).isCloseTo(200.27, within(0.01));
        assertThat(settled.afterIdle(100_000).deviation()).isEqualTo(350);
    }
}
