package org.fangkuai.learn.opener;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.board.BoardText;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoverTest {
    /** The counts are those of Ivan's Comprehensive Opener Database, each for all the variants that the book has. */
    @ParameterizedTest
    @CsvSource({
        "tki, 3560, 3318",
        "perfect-dt, 2380, 1680",
        "dt-cannon, 4704, 4102",
        "dt-cannon-2, 3108, 1792",
        "pco, 5004, 4872",
        "grace-system, 3472, 3472",
        "jigsaw, 4368, 3360",
        "mko, 2184, 2184",
        "albatross, 3612, 2324",
        "albatross-tsd, 3612, 2324",
        "pelican, 2940, 1624",
        "number-one, 1436, 848",
        "ajanba, 2084, 1392",
        "hachispin, 3416, 2184",
        "sdpc, 3780, 3360",
        "stickspin, 3780, 3360",
        "gamushiro, 5040, 3360",
        "mountainous-1, 2688, 1680",
        "mountainous-2, 5040, 3360",
        "mountainous-3, 4368, 3360",
        "honey-cup, 2688, 1680",
        "stray-cannon, 4536, 3780",
        "pancake, 4480, 3976",
        "pc-spin, 2660, 2184",
        "c-spin, 5040, 4312",
        "new-c-spin, 4744, 4564",
        "stsd, 5040, 5000",
        "stsd-io, 3536, 3124",
        "mr-t-spin, 2884, 2184"
    })
    void theCoversAreThePublishedOnes(String id, int withMirror, int oneSide) {
        Opener opener = OpenerBook.standard().named(id);
        Opener unmirrored = new Opener(
                id, opener.lines().stream().filter(line -> !line.mirrored()).toList());

        assertThat(Cover.of(opener).count()).isEqualTo(withMirror);
        assertThat(Cover.of(unmirrored).count()).isEqualTo(oneSide);
    }

    @Test
    void theTkiWantsItsIBeforeItsT() {
        Cover cover = Cover.of(OpenerBook.standard().named("tki"));

        assertThat(cover.shareAfter(BoardText.parsePieces("ILOSZJT", 7))).isOne();
        assertThat(cover.shareAfter(BoardText.parsePieces("TJSZOLI", 7))).isZero();
        assertThat(Language.EN.say(cover.signs().get(0).text())).isEqualTo("With I before T");
        assertThat(Cover.of(OpenerBook.standard().named("gamushiro")).signs()).isEmpty();
        assertThat(Cover.of(OpenerBook.standard().named("pco")).signs()).isEmpty();
    }
}
