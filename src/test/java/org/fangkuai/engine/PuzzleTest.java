package org.fangkuai.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.coach.Coach;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.goals.ClearLines;
import org.fangkuai.replay.Recorder;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.NoMorePieces;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.api.Test;

/** What a drill or a puzzle needs of the engine: a goal that can fail, and a queue that ends. */
class PuzzleTest {
    private static final RuleSet GIVEN_PIECES_ONLY = TestMode.RULES.withRandomiser(new NoMorePieces());

    @Test
    void aGoalThatIsReachedWithTheLastPieceWins() {
        GameDriver game = puzzle("OI", "XXX....XXX").keys("left left left left drop drop");

        assertThat(game.now().outcome()).isEqualTo(Outcome.FINISHED);
    }

    @Test
    void runningOutOfPiecesFails() {
        GameDriver game = puzzle("OT", "XXX.....XX");

        assertThat(game.now().previews()).extracting(QueuedPiece::piece).containsExactly(Piece.T);
        assertThat(game.keys("drop").now().previews()).isEmpty();
        assertThat(game.keys("drop").now().outcome()).isEqualTo(Outcome.FAILED);
    }

    @Test
    void theHeldPieceIsPlayedLastAndTheLastPieceCannotBeHeld() {
        GameDriver game = puzzle("IO", "XXX....XXX").keys("hold left left left left drop");

        assertThat(game.piece().piece()).isEqualTo(Piece.I);
        assertThat(game.keys("hold").events(Event.Held.class)).hasSize(1);
        assertThat(game.keys("drop").now().outcome()).isEqualTo(Outcome.FINISHED);
    }

    @Test
    void aGoalMayRaiseAnyRowOrReplaceTheStackUnderAFallingPiece() {
        Goal goal = new Goal() {
            @Override
            public long due() {
                return Time.SECOND;
            }

            @Override
            public Goal act(GoalContext game) {
                game.setBoard(BoardText.parse(List.of("X........X")));
                game.raise(BoardText.parse(List.of("X.X.X.X.X.")).rows().get(0));
                return Goal.ENDLESS;
            }
        };
        GameSetup setup =
                TestMode.setup(TestMode.RULES, spec -> spec.goal(goal).start(TestMode.position("O", "XXXXXXXXX.")));

        GameDriver game = new GameDriver(setup.gameStart(1).newGame()).keys("+down 990ms -down 900ms");

        assertThat(game.rows()).containsExactly("....XX....", "X...XX...X", "X.X.X.X.X.");
    }

    @Test
    void anEditedPositionKeepsItsGoalAndTheTimePlayed() {
        GameDriver ultra = GameDriver.mode("ultra").keys("2000ms 15000ms");
        Game resumed = EditablePosition.of(ultra.now())
                .under(ultra.now().rules().withoutGravityOrLockTimer())
                .start();

        resumed.advanceTo(200 * Time.SECOND);

        assertThat(resumed.snapshot().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(resumed.time()).isEqualTo(105 * Time.SECOND);
    }

    @Test
    void aTimestampInThePastIsRefused() {
        Game game = GameDriver.setup("classic").gameStart(1).newGame();
        game.advanceTo(Time.SECOND);

        assertThatThrownBy(() -> game.apply(Time.SECOND - 1, new PlayerInput.Press(Button.LEFT)))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theBotSolvesAPuzzleAndTheCoachReviewsIt() {
        GameSetup setup = TestMode.setup(
                GIVEN_PIECES_ONLY,
                spec -> spec.goal(new ClearLines(2))
                        .strategy(Strategy.SPRINT)
                        .start(TestMode.position("OTO", "XXXXXX....", "XXXXXX....")));
        Recorder game = new Recorder(Games.info(1, ""), setup.gameStart(1));

        SelfPlay.play(game, Bot.of(setup, InputSpeed.DEFAULT), () -> Bot.Budget.steps(200), 10);

        assertThat(game.snapshot().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(game.finalReplay().moves())
                .hasSize(2)
                .allMatch(move -> new Coach(setup).judge(move).grade().isGoodOrBest());
    }

    private static GameDriver puzzle(String queue, String... rows) {
        GameSetup setup = TestMode.setup(
                GIVEN_PIECES_ONLY, spec -> spec.goal(new ClearLines(1)).start(TestMode.position(queue, rows)));
        return new GameDriver(setup.gameStart(1).newGame());
    }
}
