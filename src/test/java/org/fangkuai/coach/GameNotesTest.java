package org.fangkuai.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.scenario.ScenarioReader;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.TetrioFiles;
import org.junit.jupiter.api.Test;

/** What the coach says about a game as a whole. */
class GameNotesTest {
    @Test
    void aSprintsLostSecondsAreSplitByTheirCause() {
        String steady =
                "left left left left 500ms drop left left 500ms drop 500ms drop right right 500ms drop right right right right 500ms drop ";
        String slow = "left left left left 3500ms drop left left 500ms drop left right 500ms drop ";
        Review review = Reviewer.of(play("O".repeat(20), steady + steady + slow), Strategy.SPRINT);

        TimeLost time = TimeLost.in(review, Strategy.SPRINT).orElseThrow();

        assertThat(time.hesitation()).isBetween(2.4, 3.0);
        assertThat(time.finesse()).isPositive();
        assertThat(time.holes()).isZero();
        assertThat(time.slowest().orElseThrow().number()).isEqualTo(11);
        assertThat(TimeLost.in(review, Strategy.ATTACK)).isEmpty();
    }

    @Test
    void aHoleCostsSeconds() {
        Review review = Reviewer.of(play("O".repeat(20), "500ms drop right 500ms drop ".repeat(5)), Strategy.SPRINT);

        assertThat(TimeLost.in(review, Strategy.SPRINT).orElseThrow().holes()).isGreaterThan(1);
    }

    @Test
    void holesThatAPerfectClearRemovesCostASprintNothing() {
        Review review = Reviewer.of(OpenerExample.PERFECT_CLEAR.playedIn(GameDriver.setup("sprint")));

        assertThat(review.habits()).isEmpty();
    }

    @Test
    void onlyALostRoundHasATurningPoint() {
        GameRecord won = ReplayReader.read(TetrioFiles.match()).rounds().get(0).game();
        GameRecord lost = won.fromNextSeat();

        TurningPoint point = turningPoint(lost).orElseThrow();

        assertThat(turningPoint(won)).isEmpty();
        assertThat(point.lastSafe().number()).isEqualTo(4);
        assertThat(point.opponentsAttack()).as("the quad came before that move").isZero();
        MatchCourse course = MatchCourse.of(lost, lost.moves()).orElseThrow();
        assertThat(course.opponentsAttack(course.end())).isEqualTo(4);
        assertThat(point.attack()).isZero();
        assertThat(point.mistake()).isPresent();
    }

    @Test
    void insightsAddUpHabitsAndOpenersAndCompareTheHalvesOfATrend() {
        Insights insights =
                new Insights(Stream.of(0.5, 0.6, 0.8, 0.9).map(Games::report).toList());

        assertThat(insights.trend(Measure.ACCURACY).earlier().orElseThrow()).isCloseTo(0.55, within(1e-9));
        assertThat(insights.trend(Measure.ACCURACY).recent().orElseThrow()).isCloseTo(0.85, within(1e-9));
        assertThat(insights.trend(Measure.APM).recent()).isEmpty();
        assertThat(insights.habits()).containsExactly(new Habit(Fault.COVERS, 8, new Cost(14, Cost.Unit.ATTACK)));
        assertThat(insights.openers()).containsExactly(new Insights.OpenerStats("tki", 4, 4, 9));
    }

    private static Optional<TurningPoint> turningPoint(GameRecord round) {
        return TurningPoint.in(MatchCourse.of(round, round.moves()).orElseThrow(), Reviewer.of(round));
    }

    private static Replay play(String queue, String keys) {
        return ScenarioReader.read("{\"rules\":\"modern\",\"queue\":\"" + queue + "\",\"keys\":\"" + keys + "\"}")
                .play(ReplaySink.NONE.newInfo())
                .finalReplay();
    }
}
