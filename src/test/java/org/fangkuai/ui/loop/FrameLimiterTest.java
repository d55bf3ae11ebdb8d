package org.fangkuai.ui.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameLimiterTest {
    @ParameterizedTest
    @CsvSource({"250, 60, 60", "250, 120, 120", "60, 120, 60"})
    void aSecondOfPulsesHasAtMostTheWantedFrames(int pulses, int wanted, int frames) {
        FrameLimiter limiter = new FrameLimiter(wanted);

        assertThat(LongStream.range(0, pulses).filter(pulse -> limiter.beginsFrame(pulse * 1_000_000_000 / pulses)))
                .hasSize(frames);
    }
}
