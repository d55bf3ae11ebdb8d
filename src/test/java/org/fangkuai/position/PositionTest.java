package org.fangkuai.position;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.Recorder;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
    private static final RuleSet RULES = TestMode.RULES;

    @Test
    void aMoveLocksClearsAndTakesItsPieceFromTheQueue() {
        Position after = position("IOT", "X.........", "XXX....XXX").play(Move.to(flat(Piece.I, 3, 0)));

        assertThat(BoardText.format(after.board())).containsExactly("X.........");
        assertThat(pieces(after)).isEqualTo("OT");
        assertThat(after.comboState()).isEqualTo(new ComboState(1, false));
    }

    @Test
    void aFirstHoldTakesTwoPiecesAndALaterOneSwaps() {
        Position first = position("IOTS").play(new Move(flat(Piece.O, 0, 0), Spin.NONE, true));
        Position second = first.play(new Move(flat(Piece.I, 2, 0), Spin.NONE, true));

        assertThat(first.held().piece()).isEqualTo(Piece.I);
        assertThat(pieces(first)).isEqualTo("TS");
        assertThat(second.held().piece()).isEqualTo(Piece.T);
        assertThat(pieces(second)).isEqualTo("S");
        assertThat(BoardText.formatWithPieces(second.board())).containsExactly("OO........", "OOIIII....");
    }

    @Test
    void aPieceThatIsUnavailableOrDoesNotFitIsRefused() {
        Position position = position("IO", "XXX....XXX");

        assertThat(position.allows(Move.to(flat(Piece.O, 3, 0)))).isFalse();
        assertThat(position.allows(new Move(flat(Piece.T, 3, 0), Spin.NONE, true)))
                .isFalse();
        assertThatThrownBy(() -> position.play(Move.to(flat(Piece.I, 2, 0))))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "nes", "ultra"})
    void playingAGamesMovesGivesTheBoardsThatTheEngineHad(String mode) {
        GameSetup setup = GameDriver.setup(mode);
        Recorder game = new Recorder(Games.info(1, ""), setup.gameStart(5));
        SelfPlay.play(game, Bot.of(setup, InputSpeed.DEFAULT), () -> Bot.Budget.steps(20), 40);
        List<PlayedMove> moves = game.finalReplay().moves();

        assertThat(moves).hasSize(40);
        for (int index = 1; index < moves.size(); index++) {
            PlayedMove move = moves.get(index - 1);
            Position played = move.position().play(move.played());
            Position engine = moves.get(index).position();

            assertThat(move.position().lock(move.played()).clear())
                    .isEqualTo(move.lock().clear());
            assertThat(BoardText.formatWithPieces(played.board()))
                    .isEqualTo(BoardText.formatWithPieces(engine.board()));
            assertThat(played.comboState()).isEqualTo(engine.comboState());
            assertThat(played.held()).isEqualTo(engine.held());
            assertThat(pieces(engine)).startsWith(pieces(played));
        }
    }

    private static Position position(String queue, String... rows) {
        return Position.of(RULES, BoardText.parse(List.of(rows)), BoardText.parsePieces(queue, 10));
    }

    private static Placement flat(Piece piece, int left, int bottom) {
        return piece.facing(Orientation.NORTH).covering(List.of(new Cell(left, bottom)));
    }

    private static String pieces(Position position) {
        return BoardText.formatPieces(
                position.queue().stream().map(Shape::piece).toList());
    }
}
