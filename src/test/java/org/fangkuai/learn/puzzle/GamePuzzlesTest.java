package org.fangkuai.learn.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.board.Piece;
import org.fangkuai.exchange.scenario.ScenarioReader;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.MoveLists;
import org.junit.jupiter.api.Test;

class GamePuzzlesTest {
    private static final String WELL = "\"JJJJJJJJJ.\"";
    private static final String QUAD_ROWS = "\"..JJJJJJJ.\",\"..JJJJJJJ.\"," + WELL + "," + WELL + ",\"J.JJJJJJJJ\"";
    private static final String SLOT_ROWS = "\"JJJJ......\",\"LLL...SSOO\",\"LLLL.LLLLL\",\"J.JJJJJJJJ\"";

    @Test
    void aMissedSpinBecomesAPuzzleAndATakenOneDoesNot() {
        List<GamePuzzles.Found> missed = GamePuzzles.in(moves("modern", SLOT_ROWS, "TOOO", "left left left drop"));
        String spin = "cw " + "down ".repeat(18) + "cw drop";

        assertThat(missed).singleElement().satisfies(found -> {
            assertThat(found.moveNumber()).isEqualTo(1);
            assertThat(PuzzleText.format(found.puzzle()))
                    .startsWith("tSpinDouble")
                    .endsWith("Ts3,1*");
        });
        assertThat(GamePuzzles.in(moves("modern", SLOT_ROWS, "TOOO", spin))).isEmpty();
    }

    @Test
    void aHeldPieceGoesToTheFrontOfTheQueue() {
        List<PlayedMove> moves =
                moves("modern", SLOT_ROWS, "TOOOOOOO", "hold " + "right right right right drop ".repeat(3));

        assertThat(GamePuzzles.in(moves)).singleElement().satisfies(found -> {
            assertThat(found.moveNumber()).isEqualTo(3);
            assertThat(found.puzzle().task().queue()).containsExactly(Piece.T);
        });
    }

    @Test
    void aClassicGameGivesAPuzzleUnderItsOwnRules() {
        List<GamePuzzles.Found> found = GamePuzzles.in(moves("classic", QUAD_ROWS, "OISS", "drop next drop"));

        assertThat(found).singleElement().satisfies(quad -> {
            String line = PuzzleText.format(quad.puzzle());
            assertThat(line).contains(" classic quad OI ");
            assertThat(PuzzleText.parse(line).id()).isEqualTo(quad.puzzle().id());
        });
    }

    @Test
    void aPieceThatThePlayerCouldNotSeeMakesNoPuzzle() {
        assertThat(GamePuzzles.in(moves("classic", QUAD_ROWS, "OSIS", "drop next drop next drop")))
                .isEmpty();
    }

    @Test
    void aPlaceThatGravityPutOutOfReachMakesNoPuzzle() {
        String tall = QUAD_ROWS + ",\"J.JJJJJJJJ\"".repeat(8);
        String wait = "20000ms";

        assertThat(themes(moves("nes", tall, "OISS", wait))).contains(PuzzleTheme.QUAD);
        assertThat(themes(moves("nes", 29, tall, "OISS", wait))).doesNotContain(PuzzleTheme.QUAD);
    }

    @Test
    void aGameFromAnotherProgramGivesAFewPuzzlesThatCanBeStored() {
        List<PlayedMove> moves =
                MoveLists.of(Games.played("marathon", 1)).moves().subList(0, 40);
        List<GamePuzzles.Found> found = GamePuzzles.in(moves);

        assertThat(found).hasSizeBetween(1, GamePuzzles.MAX_PUZZLES).allSatisfy(one -> {
            assertThat(one.puzzle().task().board())
                    .isEqualTo(moves.get(one.moveNumber() - 1).position().board());
            assertThat(PuzzleText.parse(PuzzleText.format(one.puzzle())).id())
                    .isEqualTo(one.puzzle().id());
        });
    }

    @Test
    void aGameWithoutMovesHasNone() {
        assertThat(GamePuzzles.in(List.of())).isEmpty();
    }

    private static List<PuzzleTheme> themes(List<PlayedMove> moves) {
        return GamePuzzles.in(moves).stream()
                .map(found -> found.puzzle().theme())
                .toList();
    }

    private static List<PlayedMove> moves(String rules, String rows, String queue, String keys) {
        return moves(rules, 0, rows, queue, keys);
    }

    private static List<PlayedMove> moves(String rules, int level, String rows, String queue, String keys) {
        String scenario = "{\"rules\":\"%s\",%s\"rows\":[%s],\"queue\":\"%s\",\"keys\":\"%s\"}"
                .formatted(rules, level == 0 ? "" : "\"level\":" + level + ",", rows, queue, keys);
        return ScenarioReader.read(scenario)
                .play(Games.info(1, ""))
                .finalReplay()
                .moves();
    }
}
