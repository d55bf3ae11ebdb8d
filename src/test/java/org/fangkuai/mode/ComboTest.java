package org.fangkuai.mode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.Fault;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.history.GameStore;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ComboTest {
    private static final GameSetup COMBO = GameDriver.setup("combo");

    @Test
    void itStartsWithThreeCellsInAFourWideWell() {
        List<String> rows = GameDriver.mode("combo").rows();

        assertThat(rows).hasSize(15).endsWith("XXX....XXX", "XXXX...XXX", "XXXXX..XXX");
        assertThat(rows.subList(0, 13)).containsOnly("XXX....XXX");
    }

    @Test
    void theWallsGrowBackAndTheFirstPieceThatClearsNothingEndsIt() {
        Recorder game = game("IIIO", "drop drop drop");
        assertThat(game.isOver()).isFalse();
        assertThat(BoardText.format(game.snapshot().board()))
                .isEqualTo(GameDriver.mode("combo").rows());

        Step.parseAll("left drop").forEach(step -> step.playIn(game));
        Replay replay = ReplayFormat.read(ReplayFormat.write(game.finalReplay()));

        assertThat(game.snapshot().outcome()).isEqualTo(Outcome.FAILED);
        assertThat(replay.result()).hasValue(2);
        assertThat(new SeekIndex(replay).firstMismatch()).isEmpty();
    }

    @Test
    void theLongestComboIsTheBestGame(@TempDir Path folder) throws IOException {
        Replay longer = game(1, "IIIIO", "drop drop drop drop left drop").finalReplay();
        Games.store(folder, game(2, "IIO", "drop drop left drop").finalReplay(), longer);

        try (GameStore store = new GameStore(folder, problem -> {})) {
            List<HistoryEntry> best = store.use(history -> history.best(longer.category(), 10));

            assertThat(best).extracting(entry -> entry.result().orElseThrow()).containsExactly(3L, 1L);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyFirstPieceExceptSCanClearALine(Piece piece) {
        Position start = Position.of(COMBO.spec().rules(), COMBO.spec().start().board(), List.of(piece));
        List<Move> moves = new MoveGenerators(start.rules(), KickStyle.SRS).moves(start, new MovementLimit.Free());

        assertThat(moves.stream().anyMatch(move -> start.lock(move).clear().lines() > 0))
                .isEqualTo(piece != Piece.S);
    }

    @Test
    void aNeedlessBreakIsAMistakeWithABetterMoveThatClears() {
        PlayedMove move = game("OIIIII", "left drop").finalReplay().moves().get(0);

        MoveReview review = new Coach(COMBO).judge(move);

        assertThat(review.grade()).isEqualTo(Grade.MISTAKE);
        assertThat(review.reason().orElseThrow().fault()).isEqualTo(Fault.BREAKS_COMBO);
        assertThat(move.position().lock(review.better().orElseThrow()).clear().lines())
                .isPositive();
    }

    @Test
    void aBreakThatNoMoveCouldAvoidIsNoMistake() {
        PlayedMove move = game("SSSSSS", "drop").finalReplay().moves().get(0);

        assertThat(new Coach(COMBO).judge(move).grade()).isEqualTo(Grade.BEST);
    }

    /**
     * The O clears a line, but the cells that it leaves end the combo two pieces sooner than playing the I first would.
     */
    @Test
    void aClearThatForeseeablyShortensTheComboIsAMistake() {
        PlayedMove move = game("OIJJJJ", "right drop").finalReplay().moves().get(0);

        MoveReview review = new Coach(COMBO).judge(move);

        assertThat(move.lock().clear().lines()).isPositive();
        assertThat(review.grade()).isEqualTo(Grade.MISTAKE);
        assertThat(review.reason().orElseThrow().fault()).isEqualTo(Fault.SHORTENS_COMBO);
    }

    @Test
    void theBotKeepsTheComboAsLongAsItCanEvenWhenItsEndIsInSight() {
        Recorder game = game("LSIOTZ", "");

        SelfPlay.play(game, Bot.of(COMBO, InputSpeed.DEFAULT), () -> Bot.Budget.steps(1000), 6);

        assertThat(game.snapshot().outcome()).isEqualTo(Outcome.FAILED);
        assertThat(game.snapshot().counters().lines()).isGreaterThan(1);
    }

    private static Recorder game(String queue, String keys) {
        return game(1, queue, keys);
    }

    private static Recorder game(int number, String queue, String keys) {
        StartingPosition start = StartingPosition.of(
                COMBO.spec().start().board(), TestMode.position(queue).queue());
        Recorder game = new Recorder(Games.info(number, ""), new GameStart(COMBO, 1, start));
        Step.parseAll(keys).forEach(step -> step.playIn(game));
        return game;
    }
}
