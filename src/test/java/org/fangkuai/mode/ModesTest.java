package org.fangkuai.mode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.Play;
import org.fangkuai.testing.Stacker;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModesTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "nes"})
    void anEndlessModeGainsLevelsAndEndsAtTheTop(String mode) {
        Play play = Stacker.playUntil(Play.mode(mode), game -> game.tally().rows() >= 12)
                .keys("3600000ms");

        assertThat(play.now().level()).isPositive();
        assertThat(play.now().outcome()).isEqualTo(Outcome.LOST);
    }

    @Test
    void aMarathonEndsAt150Rows() {
        Snapshot end = Stacker.playUntil(Play.mode("marathon"), game -> false).now();

        assertThat(end.outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(end.tally().rows()).isBetween(150, 153);
        assertThat(end.level()).isEqualTo(16);
    }

    @Test
    void anEndlessMarathonGoesOn() {
        assertThat(Stacker.playUntil(
                                Play.mode("marathon", "rows", "endless"),
                                game -> game.tally().rows() > 155)
                        .now()
                        .isOver())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 40, 100})
    void aSprintIsTimedToTheMillisecondFromTheEndOfItsCountdown(int rows) {
        Play play = Play.mode("sprint", "rows", Integer.toString(rows)).keys("2123ms");

        Snapshot end = Stacker.playUntil(play, game -> false).keys("5000ms").now();

        assertThat(end.tally().rows()).isBetween(rows, rows + 3);
        assertThat(end.level()).isEqualTo(1);
        assertThat(result(Objective.FASTEST, end)).hasValue(Time.millis(123));
    }

    @Test
    void aKeyHeldThroughTheCountdownChargesAutoShift() {
        Play play = Play.mode("sprint").keys("+left 1999ms");

        assertThat(play.now().piece()).isEmpty();
        assertThat(play.keys("70ms").piece().x()).isEqualTo(2);
    }

    @Test
    void anUltraEndsAfterExactlyTwoMinutes() {
        Play play = Play.mode("ultra").keys("next");
        while (!play.now().isOver()) {
            play.keys(Stacker.bestKeys(play.now()) + " 1700ms");
        }

        assertThat(play.now().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(play.now().elapsed()).isEqualTo(120 * Time.SECOND);
        assertThat(result(Objective.SCORE_IN_TIME, play.now()).orElseThrow()).isGreaterThan(2000);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 18, 100})
    void aDigBeginsWithTenRowsWhoseHolesNeverLineUp(int rows) {
        Play play = Play.mode("dig", "rows", Integer.toString(rows));

        assertThat(play.rows()).hasSize(10).allMatch(row -> row.matches("X*\\.X*"));
        assertThat(IntStream.range(1, 10))
                .noneMatch(row -> play.rows().get(row).equals(play.rows().get(row - 1)));
        assertThat(play.now().goal().remaining(play.now())).isEqualTo(rows);
    }

    @Test
    void aDigRefillsOnlyAfterALockThatClearsNothingAndEndsWithItsLastRow() {
        Play play = Stacker.playUntil(Play.mode("dig"), game -> {
            assertThat(game.well().garbageRows()).isLessThanOrEqualTo(10);
            return false;
        });

        assertThat(play.now().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(play.now().well().garbageRows()).isZero();
        assertThat(play.events(Event.GarbageRose.class)).hasSize(8);
        assertThat(IntStream.range(1, play.events().size()))
                .noneMatch(index -> play.events().get(index) instanceof Event.GarbageRose
                        && play.events().get(index - 1) instanceof Event.Locked lock
                        && lock.clear().rows() > 0);
    }

    @Test
    void inSurvivalGarbageRisesEverFasterUntilTheLoss() {
        Play play = Play.mode("survival").keys("next");

        assertThat(Stream.of("3999ms", "1ms", "3919ms", "1ms")
                        .map(wait -> play.keys(wait).now().well().garbageRows()))
                .containsExactly(0, 1, 1, 2);
        assertThat(play.keys("600000ms").now().outcome()).isEqualTo(Outcome.LOST);
        assertThat(result(Objective.LONGEST, play.now())).hasValue(play.now().elapsed());
    }

    @Test
    void risingGarbagePushesARestingPieceUp() {
        Play play = Play.mode("survival").keys("next 2900ms +down 1099ms");

        assertThat(play.piece().bottom()).isZero();
        assertThat(play.keys("1ms").piece().bottom()).isEqualTo(1);
    }

    @Test
    void inZenNothingFallsOrLocksByItself() {
        Play play = Play.mode("zen");

        assertThat(play.keys("3600000ms").piece().bottom()).isEqualTo(19);
        assertThat(play.keys("+down 100ms").piece().bottom()).isEqualTo(16);
        assertThat(play.keys("3600000ms" + " left right".repeat(20))
                        .now()
                        .tally()
                        .pieces())
                .isZero();
    }

    @Test
    void inZenALossEmptiesTheWellAndOnlyThePlayerEndsTheGame() {
        Play play = Play.mode("zen").keys("drop ".repeat(40));

        assertThat(play.events(Event.WellEmptied.class)).isNotEmpty();
        assertThat(play.now().tally().pieces()).isEqualTo(40);
        assertThat(play.input(new Input.End()).now().outcome()).isEqualTo(Outcome.ENDED);
    }

    @ParameterizedTest
    @EnumSource
    void aCustomGameHasAnyGoalUnderAnyRules(Family family) {
        String rules = Names.of(family);

        assertThat(Stacker.playUntil(Play.mode("custom", "rules", rules, "goal", "clear", "rows", "5"), game -> false)
                        .now()
                        .outcome())
                .isEqualTo(Outcome.FINISHED);
        assertThat(Stacker.playUntil(Play.mode("custom", "rules", rules, "goal", "dig", "rows", "2"), game -> false)
                        .now()
                        .outcome())
                .isEqualTo(Outcome.FINISHED);
        assertThat(Play.mode("custom", "rules", rules, "goal", "timed", "seconds", "10")
                        .keys("60000ms")
                        .now()
                        .elapsed())
                .isEqualTo(10 * Time.SECOND);
        assertThat(Play.mode("custom", "rules", rules, "goal", "survive", "gravity", "none")
                        .keys("600000ms")
                        .now()
                        .outcome())
                .isEqualTo(Outcome.LOST);
    }

    @Test
    void aCustomGameChangesTheParts() {
        Play play = Play.mode(
                "custom", "previews", "4", "hold", "on", "gravity", "constant", "dropMs", "100", "speedStep", "5");

        assertThat(play.now().previews()).hasSize(4);
        assertThat(play.keys("hold 300ms").piece().y()).isEqualTo(15);
        assertThat(play.now().supply().held()).isNotNull();
        assertThat(play.now().rules().levels().level(10, 0)).isEqualTo(2);
    }

    @Test
    void aCustomSeedDecidesThePieces() {
        Setup setup = Play.setup("custom", "rules", "modern", "seed", "77");

        assertThat(setup.opening(1).startAlone().snapshot().previews())
                .isEqualTo(setup.opening(2).startAlone().snapshot().previews())
                .isEqualTo(Play.setup("marathon")
                        .opening(77)
                        .startAlone()
                        .snapshot()
                        .previews());
    }

    @Test
    void customGamesAndOtherOptionsAreRankedApart() {
        assertThat(Stream.of(
                                Play.setup("classic"),
                                Play.setup("custom"),
                                Play.setup("custom", "hold", "on"),
                                Play.setup("sprint"),
                                Play.setup("sprint", "rows", "20"))
                        .map(setup -> setup.category(Difficulty.EASY)))
                .doesNotHaveDuplicates();
        assertThat(Play.setup("sprint").category(Difficulty.HARD))
                .isEqualTo(Play.setup("sprint", "rows", "40").category(Difficulty.EASY));
    }

    private static OptionalLong result(Objective objective, Snapshot end) {
        return objective.result(end.outcome(), end.tally().score(), end.elapsed());
    }
}
