package org.fangkuai.bot.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Spin;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TSlotsTest {
    @ParameterizedTest
    @CsvSource({
        "XX........ X...XXXXXX XX.XXXXXXX, 2",
        "XX........ X...XXXXX. XX.XXXXXXX, 1",
        "XX........ X...XXXXX. XX.XXXXXX., 0",
        "XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX, 6",
        "XX........ X......... X.XXXXXXXX X..XXXXXXX X..XXXXXXX, 5",
        "X......... .......... .XXXXXXXXX ..XXXXXXXX .XXXXXXXXX, 6",
        "XX........ X..XXXXXXX XX.XXXXXXX, -1",
        "XX........ X..X...... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX, -1"
    })
    void aSlotAndItsMirrorImageAreWhereTheMoveGeneratorSpinsAT(String rows, int kind) {
        for (String text : List.of(rows, mirrored(rows))) {
            Board board = BoardText.parse(List.of(text.split(" ")));

            assertThat(slotIn(Bitboard.of(board))).isEqualTo(kind);
            assertThat(linesOfTheBestSpin(board)).isEqualTo(kind >= TSlots.UPRIGHT ? kind - TSlots.UPRIGHT : kind);
        }
    }

    private static int slotIn(long[] columns) {
        return IntStream.range(0, Board.WIDTH)
                .map(x -> TSlots.under(columns, x, Bitboard.height(Bitboard.holes(columns[x]))))
                .max()
                .orElseThrow();
    }

    private static int linesOfTheBestSpin(Board board) {
        return new MoveGenerators(TestMode.RULES, KickStyle.SRS)
                .moves(Position.of(TestMode.RULES, board, List.of(Piece.T)), new MovementLimit.Free()).stream()
                        .filter(move -> move.spin() == Spin.FULL)
                        .mapToInt(move -> board.with(move.placement()).fullRows())
                        .max()
                        .orElse(TSlots.NONE);
    }

    private static String mirrored(String rows) {
        return Stream.of(rows.split(" "))
                .map(row -> new StringBuilder(row).reverse())
                .collect(Collectors.joining(" "));
    }
}
