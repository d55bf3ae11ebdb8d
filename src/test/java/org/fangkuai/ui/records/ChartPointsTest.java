package org.fangkuai.ui.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.Metric;
import org.fangkuai.stats.Stat;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChartPointsTest {

    private final List<HistoryEntry> games = IntStream.range(0, 5)
            .mapToObj(number -> HistoryEntry.of(Games.dropped(number, "", 1), ""))
            .toList();

    @Test
    void theAccuracyLineStopsAtGamesThatWereNotReviewed() {
        CategoryStats stats =
                new CategoryStats(List.of(), Optional.empty(), Map.of(), games, Map.of(0L, 0.25, 1L, 0.75, 3L, 0.5));

        assertThat(ChartPoints.of(stats, Metric.Common.ACCURACY).lines())
                .containsExactly(
                        List.of(new ChartPoints.Point(0, 0.25), new ChartPoints.Point(1, 0.5)),
                        List.of(new ChartPoints.Point(3, 0.5)));
    }

    @Test
    void aDayIsNamedOnce() {
        List<HistoryEntry> twoDays = List.of(games.get(0), games.get(0), games.get(1), games.get(1));

        assertThat(IntStream.range(0, 4)
                        .mapToObj(index -> ChartPoints.dayAt(twoDays, index, 1, Language.EN)
                                .isEmpty()))
                .containsExactly(false, true, false, true);
    }

    @ParameterizedTest
    @EnumSource
    void anAxisHoldsItsValuesAndNoTwoOfItsTicksReadTheSame(Stat.Unit unit) {
        Random random = new Random(1);
        for (int trial = 0; trial < 2000; trial++) {
            double size = unit == Stat.Unit.SHARE ? 0.5 : Math.pow(10, random.nextInt(11));
            double lowest = size * random.nextDouble();
            double highest = lowest + (trial % 10 == 0 ? 0 : size * Math.pow(random.nextDouble(), 20));
            AxisScale scale = AxisScale.of(lowest, highest, unit);

            assertThat(List.of(lowest, highest))
                    .allMatch(value ->
                            value > scale.lower() - scale.step() / 1000 && value < scale.upper() + scale.step() / 1000);
            assertThat(DoubleStream.iterate(
                                    scale.lower(),
                                    tick -> tick < scale.upper() + scale.step() / 2,
                                    tick -> tick + scale.step())
                            .mapToObj(tick -> scale.label(tick, unit))
                            .toList())
                    .hasSizeBetween(2, 7)
                    .doesNotHaveDuplicates();
        }
    }
}
