package org.fangkuai.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.testing.SessionDriver;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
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

    @Test
    void aClearThatIsTakenBackIsNoLongerAnnounced() {
        SessionDriver zen = new SessionDriver("zen");
        zen.game.setKnownPieces(setup -> Optional.of(setup.gameStart(5)));
        zen.tap("ENTER")
                .play("cw left left left left left drop right right right right drop")
                .play("hold cw right right right right drop hold left left left drop right right drop")
                .play("hold cw cw right right right drop hold left left drop")
                .play("ccw right " + "down ".repeat(20) + "ccw drop left drop hold left drop");
        assertThat(Announcement.of(zen.view()).kind()).isEqualTo(Announcement.Kind.PERFECT_CLEAR);
        assertThat(Callout.of(zen.view(), false).lines()).containsKey(Callout.Line.CLEAR);

        zen.tap("BACK_SPACE");
        assertThat(Announcement.of(zen.view())).isEqualTo(Announcement.NONE);
        assertThat(Callout.of(zen.view(), false)).isEqualTo(Callout.NONE);

        zen.play("hold left drop");
        assertThat(Announcement.of(zen.view()).kind()).isEqualTo(Announcement.Kind.PERFECT_CLEAR);
    }
}
