package org.fangkuai.mode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Statistics;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Stacker;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModesTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "nes"})
    void anEndlessModeGainsLevelsAndEndsWithATopOut(String mode) {
        GameDriver driver = Stacker.playUntil(
                        GameDriver.mode(mode), game -> game.counters().lines() >= 12)
                .keys("3600000ms");

        assertThat(driver.now().level()).isPositive();
        assertThat(driver.now().outcome()).isEqualTo(Outcome.LOST);
    }

    @Test
    void aMarathonEndsAt150Lines() {
        Snapshot end =
                Stacker.playUntil(GameDriver.mode("marathon"), game -> false).now();

        assertThat(end.outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(end.counters().lines()).isBetween(150, 153);
        assertThat(end.level()).isEqualTo(16);
    }

    @Test
    void anEndlessMarathonGoesOn() {
        assertThat(Stacker.playUntil(
                                GameDriver.mode("marathon", "rows", "endless"),
                                game -> game.counters().lines() > 155)
                        .now()
                        .isOver())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 40, 100})
    void aSprintIsTimedToTheMillisecondFromTheEndOfItsCountdown(int lines) {
        GameDriver driver =
                GameDriver.mode("sprint", "rows", Integer.toString(lines)).keys("2123ms");

        Snapshot end = Stacker.playUntil(driver, game -> false).keys("5000ms").now();

        assertThat(end.counters().lines()).isBetween(lines, lines + 3);
        assertThat(end.level()).isEqualTo(1);
        assertThat(result(Ranking.FASTEST, end)).hasValue(Time.millis(123));
    }

    @Test
    void aKeyHeldThroughTheCountdownChargesAutoShift() {
        GameDriver driver = GameDriver.mode("sprint").keys("+left 1999ms");

        assertThat(driver.now().piece()).isEmpty();
        assertThat(driver.keys("70ms").piece().x()).isEqualTo(2);
    }

    @Test
    void anUltraEndsAfterExactlyTwoMinutes() {
        GameDriver driver = GameDriver.mode("ultra").keys("next");
        while (!driver.now().isOver()) {
            driver.keys(Stacker.bestKeys(driver.now()) + " 1700ms");
        }

        assertThat(driver.now().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(driver.now().elapsed()).isEqualTo(120 * Time.SECOND);
        assertThat(result(Ranking.SCORE, driver.now()).orElseThrow()).isGreaterThan(2000);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 18, 100})
    void aDigBeginsWithTenRowsWhoseHolesNeverLineUp(int rows) {
        GameDriver driver = GameDriver.mode("dig", "rows", Integer.toString(rows));

        assertThat(driver.rows()).hasSize(10).allMatch(row -> row.matches("X*\\.X*"));
        assertThat(IntStream.range(1, 10))
                .noneMatch(row -> driver.rows().get(row).equals(driver.rows().get(row - 1)));
        assertThat(driver.now().goal().remaining(driver.now())).isEqualTo(rows);
    }

    @Test
    void aDigRefillsOnlyAfterALockThatClearsNothingAndEndsWithItsLastRow() {
        GameDriver driver = Stacker.playUntil(GameDriver.mode("dig"), game -> {
            assertThat(game.board().garbageRows()).isLessThanOrEqualTo(10);
            return false;
        });

        assertThat(driver.now().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(driver.now().board().garbageRows()).isZero();
        assertThat(driver.events(Event.GarbageRose.class)).hasSize(8);
        assertThat(IntStream.range(1, driver.events().size()))
                .noneMatch(index -> driver.events().get(index) instanceof Event.GarbageRose
                        && driver.events().get(index - 1) instanceof Event.Locked lock
                        && lock.clear().lines() > 0);
    }

    @Test
    void inSurvivalGarbageRisesEverFasterUntilTheLoss() {
        GameDriver driver = GameDriver.mode("survival").keys("next");

        assertThat(Stream.of("3999ms", "1ms", "3919ms", "1ms")
                        .map(wait -> driver.keys(wait).now().board().garbageRows()))
                .containsExactly(0, 1, 1, 2);
        assertThat(driver.keys("600000ms").now().outcome()).isEqualTo(Outcome.LOST);
        assertThat(result(Ranking.LONGEST, driver.now())).hasValue(driver.now().elapsed());
    }

    @Test
    void risingGarbagePushesARestingPieceUp() {
        GameDriver driver = GameDriver.mode("survival").keys("next 2900ms +down 1099ms");

        assertThat(driver.piece().bottom()).isZero();
        assertThat(driver.keys("1ms").piece().bottom()).isEqualTo(1);
    }

    @Test
    void inZenNothingFallsOrLocksByItself() {
        GameDriver driver = GameDriver.mode("zen");

        assertThat(driver.keys("3600000ms").piece().bottom()).isEqualTo(19);
        assertThat(driver.keys("+down 100ms").piece().bottom()).isEqualTo(16);
        assertThat(driver.keys("3600000ms" + " left right".repeat(20))
                        .now()
                        .counters()
                        .pieces())
                .isZero();
    }

    @Test
    void inZenATopOutEmptiesTheBoardAndOnlyThePlayerEndsTheGame() {
        GameDriver driver = GameDriver.mode("zen").keys("drop ".repeat(40));

        assertThat(driver.events(Event.BoardEmptied.class)).isNotEmpty();
        assertThat(driver.now().counters().pieces()).isEqualTo(40);
        assertThat(driver.input(new PlayerInput.End()).now().outcome()).isEqualTo(Outcome.ENDED);
    }

    @ParameterizedTest
    @EnumSource
    void aCustomGameHasAnyGoalUnderAnyRules(RuleSetId ruleSetId) {
        String rules = Names.of(ruleSetId);

        assertThat(Stacker.playUntil(
                                GameDriver.mode("custom", "rules", rules, "goal", "clear", "rows", "5"), game -> false)
                        .now()
                        .outcome())
                .isEqualTo(Outcome.FINISHED);
        assertThat(Stacker.playUntil(
                                GameDriver.mode("custom", "rules", rules, "goal", "dig", "rows", "2"), game -> false)
                        .now()
                        .outcome())
                .isEqualTo(Outcome.FINISHED);
        assertThat(GameDriver.mode("custom", "rules", rules, "goal", "timed", "seconds", "10")
                        .keys("60000ms")
                        .now()
                        .elapsed())
                .isEqualTo(10 * Time.SECOND);
        assertThat(GameDriver.mode("custom", "rules", rules, "goal", "survive", "gravity", "none")
                        .keys("600000ms")
                        .now()
                        .outcome())
                .isEqualTo(Outcome.LOST);
    }

    @Test
    void customOptionsChangeTheRules() {
        GameDriver driver = GameDriver.mode(
                "custom", "previews", "4", "hold", "on", "gravity", "constant", "dropMs", "100", "speedStep", "5");

        assertThat(driver.now().previews()).hasSize(4);
        assertThat(driver.keys("hold 300ms").piece().y()).isEqualTo(15);
        assertThat(driver.now().pieceQueue().held()).isNotNull();
        assertThat(driver.now().rules().levels().level(10, 0)).isEqualTo(2);
    }

    @Test
    void aCustomSeedDecidesThePieces() {
        GameSetup setup = GameDriver.setup("custom", "rules", "modern", "seed", "77");

        assertThat(setup.gameStart(1).newGame().snapshot().previews())
                .isEqualTo(setup.gameStart(2).newGame().snapshot().previews())
                .isEqualTo(GameDriver.setup("marathon")
                        .gameStart(77)
                        .newGame()
                        .snapshot()
                        .previews());
    }

    @Test
    void customGamesAndOtherOptionsAreRankedSeparately() {
        assertThat(Stream.of(
                                GameDriver.setup("classic"),
                                GameDriver.setup("custom"),
                                GameDriver.setup("custom", "hold", "on"),
                                GameDriver.setup("sprint"),
                                GameDriver.setup("sprint", "rows", "20"))
                        .map(setup -> setup.category(Difficulty.EASY)))
                .doesNotHaveDuplicates();
        assertThat(GameDriver.setup("sprint").category(Difficulty.HARD))
                .isEqualTo(GameDriver.setup("sprint", "rows", "40").category(Difficulty.EASY));
    }

    private static OptionalLong result(Ranking ranking, Snapshot end) {
        return ranking.counts(end.outcome())
                ? OptionalLong.of(
                        Math.round(ranking.stat().value(end, Statistics.NONE).orElseThrow()))
                : OptionalLong.empty();
    }
}
