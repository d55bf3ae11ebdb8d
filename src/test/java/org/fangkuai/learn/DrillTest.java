package org.fangkuai.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.coach.OpenerExample;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.solver.ShapePart;
import org.fangkuai.testing.GameDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrillTest {
    private static final Board TKI = BoardText.parse(List.of("...JJJ....", "L..ZZJS...", "LTTTZZSSOO", "LLTIIIISOO"));

    @Test
    void aPictureIsSplitIntoItsPieces() {
        OpenerShape shape = OpenerShape.of(TKI, List.of());

        assertThat(shape.board()).isEqualTo(Board.EMPTY);
        assertThat(shape.parts()).extracting(ShapePart::piece).containsExactlyInAnyOrderElementsOf(Piece.ALL);
    }

    @Test
    void everyDealIsABagThatAllowsTheShape() {
        OpenerShape shape = OpenerShape.of(TKI, List.of());
        Set<List<Piece>> deals = LongStream.range(0, 15)
                .mapToObj(seed -> OpenerDealer.deal(shape, KickStyle.SRS, seed))
                .collect(Collectors.toSet());

        assertThat(deals).hasSizeGreaterThan(10).allSatisfy(queue -> {
            assertThat(queue.subList(0, 7)).containsExactlyInAnyOrderElementsOf(Piece.ALL);
            assertThat(canBuild(shape, queue)).isTrue();
        });
        assertThat(canBuild(shape, BoardText.parsePieces("TJSZOLI", 7))).isFalse();
    }

    @Test
    void aClearedRowMayRunThroughAPiece() {
        OpenerShape shape =
                OpenerShape.of(BoardText.parse(List.of("OO........", "XXXXXXIIII", "OO.XXXXXXX")), List.of());

        assertThat(canBuild(shape, OpenerDealer.deal(shape, KickStyle.SRS, 1))).isTrue();
    }

    @Test
    void placementsAreFollowedThroughTheirClears() {
        List<Placement> sequence = OpenerExample.WHOLE_DT_CANNON.playedIn(GameDriver.setup("zen")).moves().stream()
                .map(playedMove -> playedMove.lock().piece())
                .toList();
        OpenerShape shape = OpenerShape.of(Board.EMPTY, sequence);

        assertThat(shape.parts()).hasSize(15);
        assertThat(canBuild(shape, OpenerDealer.deal(shape, KickStyle.SRS, 1))).isTrue();
    }

    @Test
    void aShapeThatNoBagsAllowGetsItsOwnPieces() {
        OpenerShape shape = OpenerShape.of(BoardText.parse(List.of("OOOOOO....", "OOOOOO....")), List.of());

        assertThat(OpenerDealer.deal(shape, KickStyle.SRS, 1)).containsExactly(Piece.O, Piece.O, Piece.O);
    }

    @ParameterizedTest
    @CsvSource({"XXXX......, opener.allGrey", "III......., opener.noPieces", "IIII...... .........., opener.impossible"
    })
    void whatCannotBeBuiltIsRefused(String rows, String cause) {
        assertThatThrownBy(() -> OpenerDealer.deal(
                        OpenerShape.of(BoardText.parse(List.of(rows.split(" "))), List.of()), KickStyle.SRS, 1))
                .hasMessage(cause);
    }

    @Test
    void aMissedTaskIsRepeatedAtOnceAndOnceMoreLater() {
        DrillQueue<String> drill =
                DrillQueue.of(List.of("a", "b", "c", "d", "e")).afterMiss().afterMiss();

        assertThat(drill.tasks()).containsExactly("a", "b", "c", "d", "a", "e");
        assertThat(drill.afterSuccess().task()).contains("b");
        assertThat(DrillQueue.ofFinesse(1).tasks()).hasSize(162).doesNotHaveDuplicates();
    }

    private static boolean canBuild(OpenerShape shape, List<Piece> queue) {
        GameSetup setup = GameDriver.setup("zen");
        EditablePosition start = EditablePosition.of(
                        setup.gameStart(1).newGame().snapshot())
                .with(shape.board())
                .withQueue(queue);
        return canBuild(shape, start, Bot.of(setup, InputSpeed.DEFAULT));
    }

    private static boolean canBuild(OpenerShape left, EditablePosition game, Bot bot) {
        return left.parts().isEmpty()
                || bot.pathfinder(game.start().snapshot()).moves().stream()
                        .map(Move::placement)
                        .anyMatch(place -> left.partMadeBy(place)
                                .filter(part -> canBuild(left.after(place), game.after(place), bot))
                                .isPresent());
    }
}
