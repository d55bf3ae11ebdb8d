package org.fangkuai.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aFinalLineEndDoesNotMakeAnotherLineReady(String end) throws IOException {
        Lines lines = new Lines(
                TextInput.open(new ByteArrayInputStream(("one" + end + "two" + end).getBytes(StandardCharsets.UTF_8))));

        assertThat(lines.next()).contains("one");
        assertThat(lines.isReady()).isTrue();
        assertThat(lines.next()).contains("two");
        assertThat(lines.isReady()).isFalse();
    }
}
