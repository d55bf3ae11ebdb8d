package org.fangkuai.mode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.Fault;
import org.fangkuai.coach.Grade;
import org.fangkuai.engine.Outcome;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.api.Test;

class PerfectClearTest {
    private static final GameSetup SETUP = GameDriver.setup("perfectClear");
    private static final String TWO_LINES =
            "left left left left drop left left drop drop right right drop right right right right drop ";

    @Test
    void eachPerfectClearCountsAndAStackAboveTheLinesLeftEndsTheGame() {
        Recorder game = game("O".repeat(13), TWO_LINES + TWO_LINES + "drop drop");
        assertThat(game.isOver()).isFalse();

        Step.parseAll("drop").forEach(step -> step.playIn(game));

        assertThat(game.snapshot().outcome()).isEqualTo(Outcome.FAILED);
        assertThat(ReplayFormat.read(ReplayFormat.write(game.finalReplay())).result())
                .hasValue(2);
    }

    @Test
    void theBotMakesOneAfterAnother() {
        Recorder game = new Recorder(Games.info(1, ""), SETUP.gameStart(2));

        SelfPlay.play(game, Bot.of(SETUP, InputSpeed.DEFAULT), () -> Bot.Budget.steps(500), 30);

        assertThat(game.statistics().of(0).clears().perfect()).isGreaterThanOrEqualTo(3);
    }

    @Test
    void theCoachMarksTheMoveThatGivesUpACertainOne() {
        List<PlayedMove> moves = game("O".repeat(13), "left left left left drop left drop")
                .finalReplay()
                .moves();
        Coach coach = new Coach(SETUP);

        assertThat(coach.judge(moves.get(0)).grade()).isEqualTo(Grade.BEST);
        assertThat(coach.judge(moves.get(1)).grade()).isEqualTo(Grade.MISTAKE);
        assertThat(coach.judge(moves.get(1)).reason().orElseThrow().fault()).isEqualTo(Fault.MISSES_PERFECT_CLEAR);
    }

    @Test
    void forAttackTheBotTakesAPerfectClearThatIsInSight() {
        GameSetup zen = GameDriver.setup("zen");
        Recorder game = new Recorder(
                Games.info(1, ""),
                new GameStart(
                        zen, 1, TestMode.position("ITJSZ", "XXXXX.....", "XXXXXX....", "XXXXXXX...", "XXXXXX....")));

        SelfPlay.play(game, Bot.of(zen, InputSpeed.DEFAULT), () -> Bot.Budget.steps(40), 4);

        assertThat(game.snapshot().board()).isEqualTo(Board.EMPTY);
    }

    @Test
    void theBotTakesTheTSpinOnItsWayToAPerfectClear() {
        GameSetup zen = GameDriver.setup("zen");
        Recorder game = new Recorder(
                Games.info(1, ""),
                new GameStart(zen, 1, TestMode.position("TISSSS", "XXXX....XX", "XXX...XXXX", "XXXX.XXXXX")));

        SelfPlay.play(game, Bot.of(zen, InputSpeed.DEFAULT), () -> Bot.Budget.steps(1), 2);

        assertThat(game.snapshot().counters().attack()).isEqualTo(14);
    }

    private static Recorder game(String queue, String keys) {
        Recorder game = new Recorder(Games.info(1, ""), new GameStart(SETUP, 1, TestMode.position(queue)));
        Step.parseAll(keys).forEach(step -> step.playIn(game));
        return game;
    }
}
