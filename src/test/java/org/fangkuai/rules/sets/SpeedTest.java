package org.fangkuai.rules.sets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.LevelProgression;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeedTest {
    @Test
    void modernGravityFollowsItsFormulaUntilItIsInstant() {
        Gravity gravity = Modern.rules(1).gravity();

        for (int level = 1; level <= 25; level++) {
            long micros = level >= 19 ? 0 : Math.round(1e6 * Math.pow(0.8 - 0.007 * (level - 1), level - 1));
            assertThat(gravity.interval(level, Difficulty.EASY))
                    .as("level %d", level)
                    .isEqualTo(micros);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 10", "9, 100", "10, 100", "15, 100", "16, 110", "19, 140", "29, 200"})
    void theNesLevelFirstRisesAtTheseLinesAndThenEveryTen(int start, int lines) {
        LevelProgression levels = Nes.rules(start).levels();

        assertThat(IntStream.of(lines - 1, lines, lines + 9, lines + 10).map(cleared -> levels.level(0, cleared)))
                .containsExactly(start, start + 1, start + 1, start + 2);
    }

    @Test
    void aMarathonKeepsItsStartingLevelUntilTheLinesCatchUp() {
        for (int lines = 0; lines < 200; lines++) {
            assertThat(Modern.rules(5).levels().level(0, lines)).isEqualTo(Math.max(5, 1 + lines / 10));
        }
    }

    @Test
    void aStepTellsWhereTheNextLevelIs() {
        assertThat(new LevelProgression.ByScore(30).step(340, 0))
                .contains(new LevelProgression.Step(330, 340, 360, false));
        assertThat(new LevelProgression.ByLines(18, 130).step(0, 143))
                .contains(new LevelProgression.Step(140, 143, 150, true));
    }

    @Test
    void onlyClassicHasDifficulties() {
        assertThat(Stream.of(RuleSetId.values())
                        .filter(ruleSetId -> ruleSetId.defaultRules().gravity().hasDifficulties()))
                .containsExactly(RuleSetId.CLASSIC);
    }
}
