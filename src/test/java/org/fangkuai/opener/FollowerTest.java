package org.fangkuai.opener;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.Recorder;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.api.Test;

class FollowerTest {
    private static final OpenerBook BOOK = OpenerBook.standard();
    private static final OpenerGames GAMES = new OpenerGames();

    /** The pieces of a TKI, in an order that works. */
    private static final List<Placement> TKI = List.of(
            piece(Piece.I, "3,0 4,0 5,0 6,0"),
            piece(Piece.L, "0,0 1,0 0,1 0,2"),
            piece(Piece.O, "8,0 9,0 8,1 9,1"),
            piece(Piece.S, "7,0 6,1 7,1 6,2"),
            piece(Piece.Z, "4,1 5,1 3,2 4,2"),
            piece(Piece.J, "5,2 3,3 4,3 5,3"),
            piece(Piece.T, "2,0 1,1 2,1 3,1"));

    private static final Placement T_ON_THE_RIGHT = piece(Piece.T, "7,2 8,2 9,2 8,3");

    @Test
    void aFewPiecesAreNotYetAnOpener() {
        assertThat(follow("ILOSTZJ", TKI.subList(0, 4), T_ON_THE_RIGHT)).isEmpty();
    }

    @Test
    void aGameThatEndsInTheBookHasNotLeftIt() {
        Attempt attempt = follow("ILOSZJT", TKI.subList(0, 5)).get(0);
        assertThat(attempt.opener().id()).isEqualTo("tki");
        assertThat(attempt.result()).isEqualTo(Attempt.Result.INTERRUPTED);
        assertThat(attempt.departure()).isEmpty();
    }

    @Test
    void aDepartureSaysWhereTheBookPutsThatPiece() {
        Attempt attempt = follow("ILOSZJT", TKI.subList(0, 6), T_ON_THE_RIGHT).get(0);
        Attempt.Departure departure = attempt.departure().orElseThrow();
        assertThat(attempt.result()).isEqualTo(Attempt.Result.LEFT);
        assertThat(attempt.bagOf(1)).hasValue(1);
        assertThat(attempt.bagOf(7)).isEmpty();
        assertThat(departure.number()).isEqualTo(7);
        assertThat(departure.bookMove()).hasValueSatisfying(move -> {
            assertThat(move.covers(TKI.get(6))).isTrue();
            assertThat(move.spin()).isEqualTo(Spin.FULL);
        });
    }

    @Test
    void aTThatComesBeforeItsRoofShouldHaveBeenHeld() {
        List<Placement> start = Stream.concat(TKI.stream().limit(4), Stream.of(piece(Piece.J, "7,2 8,2 9,2 7,3")))
                .toList();
        Attempt.Departure departure =
                follow("ILOSJTZ", start, TKI.get(6)).get(0).departure().orElseThrow();
        assertThat(departure.number()).isEqualTo(6);
        assertThat(departure.bookMove()).hasValueSatisfying(move -> {
            assertThat(move.hold()).isTrue();
            assertThat(move.covers(TKI.get(4))).isTrue();
        });
    }

    @Test
    void otherPiecesMayGoAnywhereWhileTheTIsAwaited() {
        Attempt attempt = follow("ILOSZJOT", TKI.subList(0, 6), piece(Piece.O, "8,2 9,2 8,3 9,3"), TKI.get(6))
                .get(0);
        assertThat(attempt.result()).isEqualTo(Attempt.Result.FINISHED);
        assertThat(attempt.moves()).extracting(Attempt.BookMove::number).containsExactly(1, 2, 3, 4, 5, 6, 8);
    }

    @Test
    void thePieceThatBlocksTheSlotIsTheOneThatLeaves() {
        Attempt attempt = follow("ILOSZJOT", TKI.subList(0, 6), piece(Piece.O, "1,1 2,1 1,2 2,2"), T_ON_THE_RIGHT)
                .get(0);
        assertThat(attempt.departure().orElseThrow().number()).isEqualTo(7);
    }

    @Test
    void aPieceInItsPlaceLeavesTheBookIfItShutsAnotherOut() {
        List<Placement> start = List.of(TKI.get(0), TKI.get(1), TKI.get(3), TKI.get(4));
        Placement roofOverTheO = piece(Piece.J, "7,2 8,2 9,2 7,3");
        Placement strandedO = piece(Piece.O, "8,3 9,3 8,4 9,4");
        Attempt attempt = follow("ILSZJOT", start, roofOverTheO, strandedO).get(0);
        assertThat(attempt.moves()).hasSize(4);
        assertThat(attempt.departure().orElseThrow().number()).isEqualTo(5);
    }

    @Test
    void aPerfectClearCountsEvenIfItsLastPiecesAreNotTheDrawnOnes() throws IOException {
        String text = "opener sample\nbag 1 pc 4\n....OO....\nIIIIOO....\nIIIIIIIIOO\nIIIIIIIIOO";
        Placement left = TKI.get(0).moved(-3, 0);
        Placement right = left.moved(4, 0);
        Placement square = TKI.get(2);
        Recorder game = OpenerGames.start("IIIIIOOIII");
        Stream.of(left, right, left.moved(0, 1), right.moved(0, 1), left.moved(0, 2), square)
                .forEach(placement -> GAMES.place(game, placement));
        Stream.of(square, left.moved(0, 1), right, right).forEach(placement -> GAMES.place(game, placement));
        game.end();
        OpenerBook book = BookReader.read("book.txt", new StringReader(text));
        Attempt attempt = book.follow(game.finalReplay().moves()).get(0);
        assertThat(attempt.result()).isEqualTo(Attempt.Result.PERFECT_CLEAR);
        assertThat(attempt.moves()).hasSize(10);
    }

    @Test
    void garbageMayRiseBeneathAnOpener() {
        Recorder game = OpenerGames.start("ILOSZJT", "XXXXXXXXX.");
        for (Placement placement : TKI) {
            if (placement.piece() == Piece.O) {
                game.apply(game.time(), new RefereeInput.Attack(2));
                game.advanceTo(game.time() + Time.SECOND);
            }
            GAMES.place(game, placement.moved(0, game.snapshot().board().garbageRows()));
        }
        game.end();
        List<PlayedMove> moves = game.finalReplay().moves();
        assertThat(moves.get(6).position().board().garbageRows()).isEqualTo(3);
        assertThat(BOOK.follow(moves).get(0).moves()).hasSize(7);
    }

    @Test
    void anOpenerCanBeginAgainAfterAPerfectClear() {
        List<Placement> both = Stream.concat(
                        GAMES.of(BOOK.named("pco").lines().get(0)).moves().stream()
                                .map(move -> move.lock().piece()),
                        TKI.stream())
                .toList();
        List<Attempt> attempts = BOOK.follow(
                GAMES.play(both.stream().map(Placement::piece).toList(), both).moves());
        assertThat(attempts).extracting(attempt -> attempt.opener().id()).containsExactly("pco", "tki");
        assertThat(attempts.get(0).bagOf(10)).hasValue(2);
        assertThat(attempts.get(1).bagOf(11)).hasValue(1);
    }

    @Test
    void anyOrderThatWorksIsFollowed() {
        OpenerLine line = BOOK.named("mountainous-2").lines().get(0);
        Set<List<Integer>> orders = new HashSet<>();
        for (int seed = 0; seed < 8; seed++) {
            Attempt attempt = BOOK.follow(GAMES.of(line, seed).moves()).get(0);
            assertThat(attempt.opener().id()).isEqualTo("mountainous-2");
            assertThat(attempt.moves()).hasSize(line.length());
            orders.add(attempt.moves().stream().map(Attempt.BookMove::bag).toList());
        }
        assertThat(orders).as("some games hold a piece into the next bag").hasSizeGreaterThan(1);
    }

    @Test
    void aFlatStackerBuildsNoOpener() {
        for (int seed = 0; seed < 40; seed++) {
            Recorder game =
                    new Recorder(Games.info(seed, ""), GameDriver.setup("zen").gameStart(seed));
            Bot bot = new Bot(TestMode.RULES, KickStyle.SRS, Evaluators.of(Strategy.SPRINT), InputSpeed.DEFAULT);
            SelfPlay.play(game, bot, () -> Bot.Budget.steps(1), 10);
            game.end();
            assertThat(BOOK.follow(game.finalReplay().moves()))
                    .as("seed %d", seed)
                    .isEmpty();
        }
    }

    private static List<Attempt> follow(String queue, List<Placement> start, Placement... more) {
        Recorder game = OpenerGames.start(queue);
        Stream.concat(start.stream(), Stream.of(more)).forEach(placement -> GAMES.place(game, placement));
        game.end();
        return BOOK.follow(game.finalReplay().moves());
    }

    private static Placement piece(Piece piece, String cells) {
        return Shape.of(piece, Cell.parseAll(cells)).covering(Cell.parseAll(cells));
    }
}
