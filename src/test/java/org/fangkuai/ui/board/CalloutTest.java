package org.fangkuai.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.board.Piece;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalloutTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | NONE | 0 | false | 0 | Single
            0 | MINI | 0 | false | 0 | Mini T-spin
            2 | FULL | 3 | true  | 6 | T-spin, Double, B2B ×2, Combo 3, 6 sent
            4 | NONE | 0 | false | 4 | Quad, 4 sent
            """)
    void aClearHasItsName(int lines, Spin spin, int combo, boolean backToBack, int sent, String name) {
        assertThat(
                        Callout.name(Piece.T, new LineClear(lines, spin, false, combo, backToBack), 2, sent)
                                .values()
                                .stream()
                                .map(Language.EN::say))
                .containsExactly(name.split(", "));
    }
}
