package org.fangkuai.learn.opener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.coach.OpenerExample;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.opener.PastedOpener;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Spin;
import org.fangkuai.solver.ShapePart;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OpenerDrillTest {
    private static final String TKI = "...JJJ.... L..ZZJS... LTTTZZSSOO LLTIIIISOO";
    private static final MoveGenerators MOVES =
            new MoveGenerators(ExerciseMode.MODERN.spec().rules(), KickStyle.SRS);

    static List<Opener> openers() {
        return OpenerBook.standard().openers();
    }

    @ParameterizedTest
    @MethodSource("openers")
    void aPlayerWhoFillsTheOutlineInAnyOrderThatIsAcceptedGetsToThePayoff(Opener opener) {
        OpenerDrill drill = OpenerDrill.of(opener.lines(), KickStyle.SRS);
        Random random = new Random(1);
        DrillRound round = drill.start(1);
        assertThat(round.dealt()).as("only the first bag is dealt").containsExactlyInAnyOrderElementsOf(Piece.ALL);

        while (!round.isBuilt()) {
            List<DrillRound> accepted = accepted(drill, round);
            round = accepted.get(random.nextInt(accepted.size()));
        }

        assertThat(round.position().board().height() == 0
                        || round.played().stream().anyMatch(move -> move.spin() == Spin.FULL))
                .isTrue();
        for (int bag = 0; bag < round.dealt().size(); bag += 7) {
            assertThat(round.dealt().subList(bag, bag + 7)).containsExactlyInAnyOrderElementsOf(Piece.ALL);
        }
    }

    @ParameterizedTest
    @MethodSource("openers")
    void droppingThePiecesAnywhereIsAMiss(Opener opener) {
        OpenerDrill drill = OpenerDrill.of(opener.lines(), KickStyle.SRS);
        OpenerDrill.Result result = new OpenerDrill.Result.Accepted(drill.start(1));
        while (result instanceof OpenerDrill.Result.Accepted going
                && !going.round().isBuilt()) {
            Position position = going.round().position();
            result = drill.play(
                    going.round(),
                    Move.to(position.rules()
                            .bounds()
                            .landing(position.board(), position.queue().get(0).at(4, 19))));
        }

        assertThat(result).isInstanceOf(OpenerDrill.Result.Missed.class);
    }

    @Test
    void theOutlineHasOnlyThisBagAndTheNextComesWhenOnePieceIsLeft() {
        OpenerDrill drill =
                OpenerDrill.of(OpenerBook.standard().named("dt-cannon-2").lines(), KickStyle.SRS);
        DrillRound round = drill.start(1);
        List<String> seen = new ArrayList<>();
        for (int move = 0; move < 8; move++) {
            seen.add(round.bag().orElseThrow() + ":" + round.outline().size() + ":"
                    + round.dealt().size());
            round = ((OpenerDrill.Result.Accepted) drill.play(round, round.nextMove())).round();
        }

        assertThat(seen).containsExactly("1:7:7", "1:6:7", "1:5:7", "1:4:7", "1:3:7", "1:2:7", "1:1:14", "2:7:14");
    }

    @Test
    void theMirrorCountsAndATThatIsNotSpunDoesNot() {
        OpenerDrill drill = pasted(TKI);
        Set<Integer> columnsOfO = new HashSet<>();
        for (int seed = 0; seed < 12; seed++) {
            DrillRound round = drill.start(seed);
            while (round.nextMove().placement().piece() != Piece.T) {
                round = ((OpenerDrill.Result.Accepted) drill.play(round, round.nextMove())).round();
            }
            Move spin = round.nextMove();
            assertThat(drill.play(round, new Move(spin.placement(), Spin.NONE, spin.hold())))
                    .isEqualTo(new OpenerDrill.Result.Missed(Message.of("opener.noSpin", "T")));
            drill.example(seed).played().stream()
                    .filter(move -> move.placement().piece() == Piece.O)
                    .forEach(move ->
                            columnsOfO.add(move.placement().cells().get(0).x()));
        }

        assertThat(columnsOfO).containsExactlyInAnyOrder(0, 8);
    }

    @Test
    void pagesMayBeVariantsLaterBagsSketchesAndGreyPictures() {
        PastedOpener opener = PastedOpener.of(
                pictures(
                        "SS........ .......... L..ZZ.S... LTTTZZSSOO LLTIIIISOO",
                        TKI,
                        ".....JJ... .....J.... L..ZZJS... LTTTZZSSOO LLTIIIISOO",
                        ".....XX... .....X.... X..XXXX...",
                        ".....XX... .OO..X.... XOOXXXX..."),
                MOVES);

        assertThat(opener.lines())
                .filteredOn(line -> !line.mirrored())
                .extracting(line -> line.pieces().size() + " in " + line.bags() + " " + line.spins())
                .containsExactly("7 in 1 [2]", "8 in 2 [2]");
    }

    @Test
    void aPictureThatWasMirroredWithItsOldColoursIsUnderstood() {
        assertThat(pasted("L......... LLLX......").start(1).outline())
                .extracting(ShapePart::piece)
                .containsExactly(Piece.J);
    }

    @Test
    void aClearedRowMayRunThroughAPiece() {
        assertThat(pasted("OO........ XXXXXXIIII OO.XXXXXXX").example(1).played())
                .hasSize(2);
    }

    @Test
    void placementsAreFollowedThroughTheirClears() {
        GameRecord game = OpenerExample.WHOLE_DT_CANNON.playedIn(GameDriver.setup("zen"));

        DrillRound example = OpenerDrill.ofPictures(
                        Pages.pictures(Pages.of(game)).subList(0, 1), KickStyle.SRS)
                .example(1);

        assertThat(example.played())
                .hasSize(15)
                .filteredOn(move -> move.spin() == Spin.FULL)
                .hasSize(2);
    }

    @Test
    void aShapeThatNoBagsAllowGetsItsOwnPieces() {
        assertThat(pasted("OOOOOO.... OOOOOO....").start(1).dealt()).containsExactly(Piece.O, Piece.O, Piece.O);
    }

    @ParameterizedTest
    @CsvSource({"XXXX......, opener.allGrey", "III......., opener.noPieces", "IIII...... .........., opener.impossible"
    })
    void whatCannotBeBuiltIsRefused(String rows, String cause) {
        assertThatThrownBy(() -> pasted(rows).start(1)).hasMessage(cause);
    }

    /** The rounds after each move that fills a place of the outline, or keeps the perfect clear, and is accepted. */
    private static List<DrillRound> accepted(OpenerDrill drill, DrillRound round) {
        return MOVES.moves(round.position(), new MovementLimit.Free()).stream()
                .filter(move -> round.bag().isEmpty()
                        || round.outline().stream().anyMatch(part -> part.isMadeBy(move.placement())))
                .map(move -> drill.play(round, move))
                .flatMap(result ->
                        result instanceof OpenerDrill.Result.Accepted next ? Stream.of(next.round()) : Stream.empty())
                .toList();
    }

    private static OpenerDrill pasted(String rows) {
        return OpenerDrill.ofPictures(pictures(rows), KickStyle.SRS);
    }

    private static List<PastedOpener.Picture> pictures(String... pages) {
        return Stream.of(pages)
                .map(rows -> new PastedOpener.Picture(BoardText.parse(List.of(rows.split(" "))), List.of()))
                .toList();
    }
}
