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
    void anEndlessModeGainsLevelsAndEndsAtTheTop(String mode) {
        GameDriver play = Stacker.playUntil(
                        GameDriver.mode(mode), game -> game.counters().lines() >= 12)
                .keys("3600000ms");

        assertThat(play.now().level()).isPositive();
        assertThat(play.now().outcome()).isEqualTo(Outcome.LOST);
    }

    @Test
    void aMarathonEndsAt150Rows() {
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
    void aSprintIsTimedToTheMillisecondFromTheEndOfItsCountdown(int rows) {
        GameDriver play =
                GameDriver.mode("sprint", "rows", Integer.toString(rows)).keys("2123ms");

        Snapshot end = Stacker.playUntil(play, game -> false).keys("5000ms").now();

        assertThat(end.counters().lines()).isBetween(rows, rows + 3);
        assertThat(end.level()).isEqualTo(1);
        assertThat(result(Ranking.FASTEST, end)).hasValue(Time.millis(123));
    }

    @Test
    void aKeyHeldThroughTheCountdownChargesAutoShift() {
        GameDriver play = GameDriver.mode("sprint").keys("+left 1999ms");

        assertThat(play.now().piece()).isEmpty();
        assertThat(play.keys("70ms").piece().x()).isEqualTo(2);
    }

    @Test
    void anUltraEndsAfterExactlyTwoMinutes() {
        GameDriver play = GameDriver.mode("ultra").keys("next");
        while (!play.now().isOver()) {
            play.keys(Stacker.bestKeys(play.now()) + " 1700ms");
        }

        assertThat(play.now().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(play.now().elapsed()).isEqualTo(120 * Time.SECOND);
        assertThat(result(Ranking.SCORE, play.now()).orElseThrow()).isGreaterThan(2000);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 18, 100})
    void aDigBeginsWithTenRowsWhoseHolesNeverLineUp(int rows) {
        GameDriver play = GameDriver.mode("dig", "rows", Integer.toString(rows));

        assertThat(play.rows()).hasSize(10).allMatch(row -> row.matches("X*\\.X*"));
        assertThat(IntStream.range(1, 10))
                .noneMatch(row -> play.rows().get(row).equals(play.rows().get(row - 1)));
        assertThat(play.now().goal().remaining(play.now())).isEqualTo(rows);
    }

    @Test
    void aDigRefillsOnlyAfterALockThatClearsNothingAndEndsWithItsLastRow() {
        GameDriver play = Stacker.playUntil(GameDriver.mode("dig"), game -> {
            assertThat(game.board().garbageRows()).isLessThanOrEqualTo(10);
            return false;
        });

        assertThat(play.now().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(play.now().board().garbageRows()).isZero();
        assertThat(play.events(Event.GarbageRose.class)).hasSize(8);
        assertThat(IntStream.range(1, play.events().size()))
                .noneMatch(index -> play.events().get(index) instanceof Event.GarbageRose
                        && play.events().get(index - 1) instanceof Event.Locked lock
                        && lock.clear().lines() > 0);
    }

    @Test
    void inSurvivalGarbageRisesEverFasterUntilTheLoss() {
        GameDriver play = GameDriver.mode("survival").keys("next");

        assertThat(Stream.of("3999ms", "1ms", "3919ms", "1ms")
                        .map(wait -> play.keys(wait).now().board().garbageRows()))
                .containsExactly(0, 1, 1, 2);
        assertThat(play.keys("600000ms").now().outcome()).isEqualTo(Outcome.LOST);
        assertThat(result(Ranking.LONGEST, play.now())).hasValue(play.now().elapsed());
    }

    @Test
    void risingGarbagePushesARestingPieceUp() {
        GameDriver play = GameDriver.mode("survival").keys("next 2900ms +down 1099ms");

        assertThat(play.piece().bottom()).isZero();
        assertThat(play.keys("1ms").piece().bottom()).isEqualTo(1);
    }

    @Test
    void inZenNothingFallsOrLocksByItself() {
        GameDriver play = GameDriver.mode("zen");

        assertThat(play.keys("3600000ms").piece().bottom()).isEqualTo(19);
        assertThat(play.keys("+down 100ms").piece().bottom()).isEqualTo(16);
        assertThat(play.keys("3600000ms" + " left right".repeat(20))
                        .now()
                        .counters()
                        .pieces())
                .isZero();
    }

    @Test
    void inZenALossEmptiesTheWellAndOnlyThePlayerEndsTheGame() {
        GameDriver play = GameDriver.mode("zen").keys("drop ".repeat(40));

        assertThat(play.events(Event.BoardEmptied.class)).isNotEmpty();
        assertThat(play.now().counters().pieces()).isEqualTo(40);
        assertThat(play.input(new PlayerInput.End()).now().outcome()).isEqualTo(Outcome.ENDED);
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
    void aCustomGameChangesTheParts() {
        GameDriver play = GameDriver.mode(
                "custom", "previews", "4", "hold", "on", "gravity", "constant", "dropMs", "100", "speedStep", "5");

        assertThat(play.now().previews()).hasSize(4);
        assertThat(play.keys("hold 300ms").piece().y()).isEqualTo(15);
        assertThat(play.now().pieceQueue().held()).isNotNull();
        assertThat(play.now().rules().levels().level(10, 0)).isEqualTo(2);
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
    void customGamesAndOtherOptionsAreRankedApart() {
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
