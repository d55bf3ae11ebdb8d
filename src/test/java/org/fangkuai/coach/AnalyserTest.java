package org.fangkuai.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.testing.Studies;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyserTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "modern", "nes"})
    void underEveryRuleSetTheQuadIsBestAndTheOtherMovesCostSomething(String rules) {
        List<Candidate> best = best(
                rules, "IOOOOO", "XX........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXX.X");

        assertThat(best).hasSize(3);
        assertThat(best.get(0).lines()).isGreaterThanOrEqualTo(4);
        assertThat(best.get(0).shortfall()).isEmpty();
        assertThat(best.stream().map(each -> each.shortfall().map(Cost::amount).orElse(0.0)))
                .isSorted();
        assertThat(best).extracting(each -> each.first().placement().cells()).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "modern", "nes"})
    void aPerfectClearComesFirstEvenBeyondThePreviews(String rules) {
        Candidate best = best(rules, "LLOOTT", "XXXX....XX", "XXXX....XX", "XXXX....XX", "XXXX....XX")
                .get(0);

        assertThat(Language.EN.say(best.value())).isEqualTo("Perfect clear in 4");
        assertThat(best.lines()).isEqualTo(4);
    }

    @Test
    void aPieceWithoutRoomHasNoMoves() {
        assertThat(best("classic", "T", Collections.nCopies(20, "XXXXXXXXX.").toArray(String[]::new)))
                .isEmpty();
    }

    private static List<Candidate> best(String rules, String queue, String... rows) {
        Study study = Studies.of(rules, queue, rows);
        return new Analyser(study.start().setup()).best(study.step().position(), 3);
    }
}
