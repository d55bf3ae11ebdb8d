package org.fangkuai.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.fangkuai.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FramesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            167       | false | 167
            167 ms    | true  | 167
            10        | true  | 167
            10F       | false | 167
            7.5 frames| false | 125
            7,5       | true  | 125
            １０帧    | false | 167
            16.7      | false | 17
            0         | true  | 0
            """)
    void aTimeIsReadInEitherUnit(String text, boolean inFrames, int millis) {
        assertThat(Frames.parseMillis(text, inFrames, 500)).isEqualTo(millis);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "fast", "-1", "501", "31f", "1,000", "1e99999999", "5 s"})
    void anythingElseIsRefused(String text) {
        assertThatThrownBy(() -> Frames.parseMillis(text, false, 500)).isInstanceOf(BadInputException.class);
    }

    @Test
    void framesAreShownToATenth() {
        assertThat(IntStream.of(0, 33, 80, 167).mapToObj(Frames::format)).containsExactly("0.0", "2.0", "4.8", "10.0");
    }
}
