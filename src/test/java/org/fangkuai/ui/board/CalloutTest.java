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
            1 | NONE | false | 0 | false | Single
            0 | MINI | false | 0 | false | Mini T-spin
            2 | FULL | false | 3 | true  | T-spin Double, B2B ×2, Combo 3
            4 | NONE | true  | 0 | false | Quad, Perfect clear
            """)
    void aClearHasItsName(int lines, Spin spin, boolean perfect, int combo, boolean backToBack, String name) {
        assertThat(Callout.name(Piece.T, new LineClear(lines, spin, perfect, combo, backToBack), 2).stream()
                        .map(Language.EN::say))
                .containsExactly(name.split(", "));
    }
}
