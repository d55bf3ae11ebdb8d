package org.fangkuai.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fangkuai.board.Shape;
import org.fangkuai.board.Well;
import org.fangkuai.board.WellText;
import org.fangkuai.exchange.Json;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class MoveGeneratorTest {
    @Property(seed = "1", tries = 300)
    void itFindsWhatAPlainSearchFinds(
            @ForAll Family family, @ForAll KickStyle kicks, @ForAll boolean grounded, @ForAll long seed) {
        RuleSet rules = family.usualRules();
        Well well = raggedWell(new Random(seed), rules.bounds().visibleRows());
        Kinds kinds = new Kinds(rules, kicks);

        for (Shape shape : rules.randomiser().candidates(rules.rotation())) {
            List<Move> moves =
                    kinds.moves(well, shape, null, grounded ? new Mobility.Grounded() : new Mobility.Free(), false);
            assertThat(moves.stream()
                            .collect(Collectors.toMap(move -> move.placement().cells(), Move::spin)))
                    .as("%s over %s", shape, WellText.format(well))
                    .isEqualTo(Oracle.placements(rules, kicks, well, shape, grounded));
            assertThat(kinds.generator(kinds.of(shape)).count()).isEqualTo(moves.size());
        }
    }

    @TestFactory
    Stream<DynamicTest> everyPerftCaseHasItsCount() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/cases/perft.jsonl")).stream()
                .map(Json::parseObject)
                .map(line -> DynamicTest.dynamicTest(
                        line.get("name").getAsString(),
                        () -> assertThat(Perft.count(
                                        WellText.parse(Json.list(line.get("rows"), Json::text)),
                                        WellText.parsePieces(line.get("queue").getAsString(), 10)))
                                .isEqualTo(line.get("nodes").getAsLong())));
    }

    static Well raggedWell(Random random, int mostRows) {
        int density = 15 + random.nextInt(45);
        return WellText.parse(Stream.generate(() -> random.ints(Well.WIDTH, 0, 100)
                                .mapToObj(roll -> roll < density ? "X" : ".")
                                .collect(Collectors.joining()))
                        .limit(random.nextInt(mostRows + 1))
                        .toList())
                .withoutFullRows();
    }
}
