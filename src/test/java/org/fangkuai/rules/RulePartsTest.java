package org.fangkuai.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.match.Match;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.goals.ClearLines;
import org.fangkuai.replay.MoveStart;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.Recorder;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TestMode;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;

/** Tests rule sets that no mode uses, put together from the individual parts. */
class RulePartsTest {
    private static final RuleSet NO_HARD_DROP = TestMode.RULES.withButton(Button.DROP, false);

    @Test
    void theGarbageRuleSaysWhenAndHowManyRowsRise() {
        GameDriver game =
                GameDriver.of(TestMode.RULES.withGarbage(new GarbageRule(Time.SECOND, 2)), Handling.DEFAULT, "OOO");

        game.input(new RefereeInput.Attack(5)).keys("999ms drop");
        assertThat(game.now().board().garbageRows()).isZero();

        game.keys("1ms drop");
        assertThat(game.now().board().garbageRows()).isEqualTo(2);
    }

    @Test
    void theEntryDelaySaysWhenTheNextPieceComes() {
        Timing.Continuous modern = (Timing.Continuous) TestMode.RULES.timing();
        EntryDelay delay = new EntryDelay.Fixed(Time.millis(100), Time.millis(400));
        RuleSet rules = TestMode.RULES.withTiming(new Timing.Continuous(modern.locking(), modern.softDrop(), delay));

        GameDriver game =
                GameDriver.of(rules, Handling.DEFAULT, "IO", "XXX....XXX").keys("drop next");
        assertThat(game.now().time()).isEqualTo(Time.millis(400));
        assertThat(game.keys("drop next").now().time()).isEqualTo(Time.millis(500));
    }

    @Test
    void withoutAHardDropTheBotStillPlays() {
        GameSetup setup = TestMode.setup(
                NO_HARD_DROP, spec -> spec.goal(new ClearLines(12)).strategy(Strategy.SPRINT));
        Match game = setup.gameStart(3).newMatch();

        SelfPlay.play(game, Bot.of(setup, InputSpeed.DEFAULT), () -> Bot.Budget.steps(20), 45);

        assertThat(game.snapshot().outcome()).isEqualTo(Outcome.FINISHED);
    }

    @Test
    void withoutAHardDropTheCoachStillSeesAMistake() {
        GameSetup setup =
                TestMode.setup(NO_HARD_DROP, spec -> spec.start(TestMode.position("O", "XXXX.XXX..", "XXXX.XXX..")));
        Recorder game = new Recorder(Games.info(1, ""), setup.gameStart(1));
        Step.parseAll("+down 1500ms -down").forEach(step -> step.playIn(game));

        assertThat(new Coach(setup)
                        .judge(game.finalReplay().moves().get(0))
                        .grade()
                        .isMistake())
                .isTrue();
    }

    @Test
    void aMoveThatTheCoachCannotCompareIsNotCalledBest() {
        PlayedMove played = Games.dropped(1, "", 1).moves().get(0);
        RuleSet neverLocks = NO_HARD_DROP.withoutGravityOrLockTimer();
        Snapshot stuck = played.toRetry().under(neverLocks).start().snapshot();
        PlayedMove move = new PlayedMove(1, new MoveStart(stuck), played.lock(), played.finesse(), false);

        MoveReview review = new Coach(TestMode.setup(neverLocks, spec -> spec)).judge(move);

        assertThat(review.grade()).isEqualTo(Grade.UNJUDGED);
        assertThat(review.grade().isGoodOrBest() || review.grade().isMistake()).isFalse();
        assertThat(Language.EN.say(review.sentence())).contains("could not judge");
        assertThat(new Review(List.of(review)).accuracy()).isEmpty();
    }
}
