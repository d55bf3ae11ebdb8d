package org.fangkuai.bot.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.bot.eval.Evaluator;
import org.fangkuai.bot.eval.SearchState;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.api.Test;

/** Checks that both searches work with any evaluator, using one that only rewards a high left column. */
class EvaluatorTest {
    private static final Evaluator.Factory LEFT_TOWER = generators -> new Evaluator() {
        @Override
        public float reward(SearchState after, int move) {
            return 0;
        }

        @Override
        public float value(SearchState at) {
            return Long.bitCount(at.columns()[0]);
        }

        @Override
        public int exploration() {
            return 0;
        }
    };

    private static final VisibleState VISIBLE =
            VisibleState.of(Position.of(TestMode.RULES, Board.EMPTY, List.of(Piece.I)));
    private static final List<Cell> UPRIGHT_AT_THE_LEFT = Cell.parseAll("0,0 0,1 0,2 0,3");

    @Test
    void theBestFirstSearchFollowsTheEvaluator() {
        BestFirstSearch search = new BestFirstSearch(TestMode.RULES, KickStyle.SRS, LEFT_TOWER);
        search.consider(VISIBLE, search.movesIn(VISIBLE));
        search.think(5);

        assertThat(search.ranking().get(0).move().placement().cells()).isEqualTo(UPRIGHT_AT_THE_LEFT);
    }

    @Test
    void theBeamSearchFollowsTheEvaluator() {
        List<Move> moves =
                new MoveGenerators(TestMode.RULES, KickStyle.SRS).moves(VISIBLE.position(), VISIBLE.movement());
        BeamSearch beam = new BeamSearch(TestMode.RULES, KickStyle.SRS, LEFT_TOWER);

        assertThat(beam.shortlist(VISIBLE, moves).get(0).placement().cells()).isEqualTo(UPRIGHT_AT_THE_LEFT);
    }
}
