package org.fangkuai.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
import org.fangkuai.board.WellText;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Fingers;
import org.fangkuai.bot.Move;
import org.fangkuai.engine.Draft;
import org.fangkuai.mode.Setup;
import org.fangkuai.replay.Turn;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.testing.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrillTest {
    private static final Well TKI = WellText.parse(List.of("...JJJ....", "L..ZZJS...", "LTTTZZSSOO", "LLTIIIISOO"));

    @Test
    void aPictureIsSplitIntoItsPieces() {
        Blueprint shape = Blueprint.of(TKI, List.of());

        assertThat(shape.well()).isEqualTo(Well.EMPTY);
        assertThat(shape.parts()).extracting(Blueprint.Part::piece).containsExactlyInAnyOrderElementsOf(Piece.ALL);
    }

    @Test
    void everyDealIsABagThatAllowsTheShape() {
        Blueprint shape = Blueprint.of(TKI, List.of());
        Set<List<Piece>> deals = LongStream.range(0, 15)
                .mapToObj(seed -> OpenerDealer.deal(shape, KickStyle.SRS, seed))
                .collect(Collectors.toSet());

        assertThat(deals).hasSizeGreaterThan(10).allSatisfy(queue -> {
            assertThat(queue.subList(0, 7)).containsExactlyInAnyOrderElementsOf(Piece.ALL);
            assertThat(canBuild(shape, queue)).isTrue();
        });
        assertThat(canBuild(shape, WellText.parsePieces("TJSZOLI", 7))).isFalse();
    }

    @Test
    void aClearedRowMayRunThroughAPiece() {
        Blueprint shape = Blueprint.of(WellText.parse(List.of("OO........", "XXXXXXIIII", "OO.XXXXXXX")), List.of());

        assertThat(canBuild(shape, OpenerDealer.deal(shape, KickStyle.SRS, 1))).isTrue();
    }

    @Test
    void placementsAreFollowedThroughTheirClears() {
        List<Placement> sequence = Turn.allIn(Opener.WHOLE_DT_CANNON.playedIn(Play.setup("zen"))).stream()
                .map(turn -> turn.lock().piece())
                .toList();
        Blueprint shape = Blueprint.of(Well.EMPTY, sequence);

        assertThat(shape.parts()).hasSize(15);
        assertThat(canBuild(shape, OpenerDealer.deal(shape, KickStyle.SRS, 1))).isTrue();
    }

    @Test
    void aShapeThatNoBagsAllowGetsItsOwnPieces() {
        Blueprint shape = Blueprint.of(WellText.parse(List.of("OOOOOO....", "OOOOOO....")), List.of());

        assertThat(OpenerDealer.deal(shape, KickStyle.SRS, 1)).containsExactly(Piece.O, Piece.O, Piece.O);
    }

    @ParameterizedTest
    @CsvSource({"XXXX......, opener.allGrey", "III......., opener.noPieces", "IIII...... .........., opener.impossible"
    })
    void whatCannotBeBuiltIsRefused(String rows, String cause) {
        assertThatThrownBy(() -> OpenerDealer.deal(
                        Blueprint.of(WellText.parse(List.of(rows.split(" "))), List.of()), KickStyle.SRS, 1))
                .hasMessage(cause);
    }

    @Test
    void aMissedTaskIsRepeatedAtOnceAndOnceMoreLater() {
        Course<String> course =
                Course.of(List.of("a", "b", "c", "d", "e")).afterMiss().afterMiss();

        assertThat(course.tasks()).containsExactly("a", "b", "c", "d", "a", "e");
        assertThat(course.afterSuccess().task()).contains("b");
        assertThat(Course.ofFinesse(1).tasks()).hasSize(162).doesNotHaveDuplicates();
    }

    private static boolean canBuild(Blueprint shape, List<Piece> queue) {
        Setup setup = Play.setup("zen");
        Draft start = Draft.of(setup.opening(1).startAlone().snapshot())
                .with(shape.well())
                .withQueue(queue);
        return canBuild(shape, start, Bot.of(setup, Fingers.USUAL));
    }

    private static boolean canBuild(Blueprint left, Draft game, Bot bot) {
        return left.parts().isEmpty()
                || bot.repertoire(game.start().snapshot()).moves().stream()
                        .map(Move::placement)
                        .anyMatch(place -> left.partMadeBy(place)
                                .filter(part -> canBuild(left.after(part), game.after(place), bot))
                                .isPresent());
    }
}
