package org.fangkuai.movegen;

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
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;
import org.fangkuai.json.Json;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SpinRule;
import org.fangkuai.rules.TetrioScoring;
import org.fangkuai.rules.sets.ImportedRules;
import org.fangkuai.rules.sets.RuleSetId;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

public class MoveGeneratorTest {
    @Property(seed = "1", tries = 300)
    void itFindsWhatAPlainSearchFinds(
            @ForAll RuleSetId ruleSetId,
            @ForAll KickStyle kicks,
            @ForAll boolean grounded,
            @ForAll boolean halfTurns,
            @ForAll long seed) {
        compareWithAPlainSearch(ruleSetId.defaultRules(), kicks, grounded, halfTurns, seed);
    }

    @Property(seed = "1", tries = 150)
    void itFindsTheSpinsOfEverySpinRule(
            @ForAll SpinRule spins, @ForAll KickStyle kicks, @ForAll boolean halfTurns, @ForAll long seed) {
        TetrioScoring table = TetrioScoring.DEFAULT;
        RuleSet rules =
                ImportedRules.tetrio(new TetrioScoring(spins, false, table.charging(), table.allClear(), false));
        compareWithAPlainSearch(rules, kicks, seed % 4 == 0, halfTurns, seed);
    }

    @Property(seed = "1", tries = 20)
    void itFindsTheHalfTurnsOfJstris(@ForAll long seed) {
        compareWithAPlainSearch(ImportedRules.jstris(), KickStyle.SRS, false, true, seed);
    }

    @Test
    void halfTurnsAreSearchedUnaskedOnlyWhereTheRulesExpectThem() {
        RuleSet imported = ImportedRules.tetrio(TetrioScoring.LEAGUE);

        assertThat(findsMoreThanQuarterTurnsDo(imported)).isTrue();
        assertThat(findsMoreThanQuarterTurnsDo(imported.withButton(Button.HALF, false)))
                .isFalse();
        assertThat(findsMoreThanQuarterTurnsDo(RuleSetId.MODERN.defaultRules())).isFalse();
    }

    private static boolean findsMoreThanQuarterTurnsDo(RuleSet rules) {
        MoveGenerators usual = new MoveGenerators(rules, KickStyle.SRS);
        MoveGenerators quarterTurns = new MoveGenerators(rules, KickStyle.SRS, false);
        Random random = new Random(1);
        MovementLimit free = new MovementLimit.Free();
        return Stream.generate(() -> Position.of(rules, raggedBoard(random, 10), List.of(Piece.J, Piece.L)))
                .limit(30)
                .anyMatch(position -> usual.moves(position, free).size()
                        > quarterTurns.moves(position, free).size());
    }

    private static void compareWithAPlainSearch(
            RuleSet rules, KickStyle kicks, boolean grounded, boolean halfTurns, long seed) {
        Board board = raggedBoard(new Random(seed), rules.bounds().visibleRows());
        MoveGenerators moveGenerators =
                new MoveGenerators(rules, kicks, halfTurns && rules.buttons().contains(Button.HALF));

        for (Shape shape : rules.randomiser().candidates(rules.rotation())) {
            List<Move> moves = moveGenerators.moves(
                    board, shape, null, grounded ? new MovementLimit.Grounded() : new MovementLimit.Free(), false);
            assertThat(moves.stream()
                            .collect(Collectors.toMap(move -> move.placement().cells(), Move::spin)))
                    .as("%s over %s", shape, BoardText.format(board))
                    .isEqualTo(ReferenceMoveGenerator.placements(
                            rules,
                            kicks,
                            board,
                            shape,
                            grounded,
                            halfTurns && rules.buttons().contains(Button.HALF)));
            assertThat(moveGenerators.generator(moveGenerators.of(shape)).count())
                    .isEqualTo(moves.size());
        }
    }

    @TestFactory
    Stream<DynamicTest> everyPerftCaseHasItsCount() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/cases/perft.jsonl")).stream()
                .map(Json::parseObject)
                .map(line -> DynamicTest.dynamicTest(
                        line.get("name").getAsString(),
                        () -> assertThat(Perft.count(
                                        BoardText.parse(Json.list(line.get("rows"), Json::text)),
                                        BoardText.parsePieces(line.get("queue").getAsString(), 10)))
                                .isEqualTo(line.get("nodes").getAsLong())));
    }

    public static Board raggedBoard(Random random, int maxRows) {
        int density = 15 + random.nextInt(45);
        return BoardText.parse(Stream.generate(() -> random.ints(Board.WIDTH, 0, 100)
                                .mapToObj(roll -> roll < density ? "X" : ".")
                                .collect(Collectors.joining()))
                        .limit(random.nextInt(maxRows + 1))
                        .toList())
                .withoutFullRows();
    }
}
