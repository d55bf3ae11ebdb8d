package org.fangkuai.rules.sets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.Randomiser;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SeededRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomiserTest {
    @ParameterizedTest
    @CsvSource({
        "T, 2 10 12 10 10 10 10",
        "J, 12 2 10 10 10 10 10",
        "Z, 10 12 2 10 10 10 10",
        "O, 10 10 10 4 10 10 10",
        "S, 10 10 10 10 4 10 10",
        "L, 12 10 10 10 10 2 10",
        "I, 10 10 10 10 12 10 2"
    })
    void theNesHasTheseChancesIn64(Piece previous, String chances) {
        Map<Piece, Integer> counts = new EnumMap<>(Piece.class);
        for (int rolls = 0; rolls < 64; rolls++) {
            PrimitiveIterator.OfInt pair = IntStream.of(rolls / 8, rolls % 8).iterator();
            counts.merge(new NesRandomiser(previous).choose(pair::nextInt), 1, Integer::sum);
        }

        assertThat(Stream.of("T", "J", "Z", "O", "S", "L", "I")
                        .map(letter -> counts.get(Piece.valueOf(letter)).toString())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(chances);
    }

    @Test
    void theNesRemembersEachPieceThatItDeals() {
        List<Shape> dealt = deal(RuleSetId.NES, 1, 64_000);

        long repeats = IntStream.range(1, dealt.size())
                .filter(index -> dealt.get(index).equals(dealt.get(index - 1)))
                .count();
        assertThat(repeats).isBetween(2_350L, 2_850L);
    }

    @Property(seed = "1")
    void aBagHoldsEachPieceOnce(@ForAll long seed) {
        List<Shape> dealt = deal(RuleSetId.MODERN, seed, 70);

        for (int first = 0; first < dealt.size(); first += 7) {
            assertThat(dealt.subList(first, first + 7))
                    .extracting(Shape::piece)
                    .containsExactlyInAnyOrder(Piece.values());
        }
    }

    @ParameterizedTest
    @CsvSource({"CLASSIC, 7", "RETRO, 19"})
    void uniformRulesDealEachShapeAboutAsOften(RuleSetId ruleSetId, int shapes) {
        Map<Shape, Long> counts = deal(ruleSetId, 1, shapes * 2000).stream()
                .collect(Collectors.groupingBy(shape -> shape, Collectors.counting()));

        assertThat(counts)
                .hasSize(shapes)
                .allSatisfy((shape, count) -> assertThat(count).isBetween(1850L, 2150L));
    }

    @Test
    void seededRandomIsSplitMix64() {
        SeededRandom random = new SeededRandom(42);
        SplittableRandom reference = new SplittableRandom(42);

        for (int draw = 0; draw < 100; draw++) {
            assertThat(random.nextInt(1 << 30)).isEqualTo(reference.nextLong() >>> 34);
        }
    }

    /** People share seeds, so what a seed deals must never change. */
    @ParameterizedTest
    @CsvSource({"CLASSIC, OITSZSOTIOSTZL", "RETRO, JLJZTZJJLJSJZO", "MODERN, OISJLZTTISZJLO", "NES, ZTZSLSJOTZOZSS"})
    void aSeedAlwaysDealsTheSamePieces(RuleSetId ruleSetId, String letters) {
        assertThat(deal(ruleSetId, 1, 14).stream()
                        .map(shape -> shape.piece().name())
                        .collect(Collectors.joining()))
                .isEqualTo(letters);
    }

    private static List<Shape> deal(RuleSetId ruleSetId, long seed, int count) {
        RuleSet rules = ruleSetId.defaultRules();
        SeededRandom random = SeededRandom.of(seed, SeededRandom.Stream.PIECES);
        List<Shape> dealt = new ArrayList<>();
        for (Randomiser next = rules.randomiser(); dealt.size() < count; ) {
            Randomiser.Deal deal = next.deal(rules.rotation(), random);
            dealt.add(deal.shape());
            next = deal.rest();
        }
        return dealt;
    }
}
