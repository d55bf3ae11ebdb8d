package org.fangkuai.learn.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Spin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TapKeysTest {
    private static final Objective ANY = new ClearObjective.Lines(1);
    private static final String[] TRIPLE_SLOT = {
        "XX......X.", "X.......X.", "X.XXXX..X.", "X..XXX....", "X.XXXXXX.X",
    };

    @Test
    void aPlainDropTakesTheFewestTaps() {
        Position position = Tasks.modern(ANY, "TL").position();
        Move move = new Move(Piece.L.facing(Orientation.WEST).at(6, 1), Spin.NONE, true);

        assertThat(TapKeys.format(position, List.of(move))).isEqualTo("hold ccw right right drop");
        assertThat(TapKeys.path(position, move, KickStyle.SRS).orElseThrow())
                .hasSize(5)
                .startsWith(Piece.L.facing(Orientation.NORTH).at(4, 19))
                .endsWith(move.placement());
    }

    @ParameterizedTest
    @CsvSource({"modern,SRS", "modern,SRS_PLUS", "classic,SRS", "retro,SRS"})
    void theEngineMakesEveryMoveWithItsTaps(String rules, KickStyle kicks) {
        for (Piece piece : Piece.ALL) {
            Task task = Tasks.under(ExerciseMode.setup(rules, true), ANY, piece.name(), TRIPLE_SLOT);
            Position position = task.position();
            List<Move> moves = new MoveGenerators(position.rules(), kicks).moves(position, new MovementLimit.Free());
            assertThat(moves).isNotEmpty();
            for (Move move : moves) {
                String keys = Tasks.words(TapKeys.of(position, move, kicks).orElseThrow());
                Move made = Tasks.attempt(task, Tasks.start(task, kicks).keys(keys))
                        .last()
                        .move();

                assertThat(made.covers(move.placement())).as(keys).isTrue();
                assertThat(made.spin()).as(keys).isEqualTo(move.spin());
            }
        }
    }

    @Test
    void theSameCellsTakeOtherTapsWithAndWithoutASpin() {
        Task task = Tasks.modern(ANY, "T", ".XXXXXXXXX");
        Placement corner = Piece.T.facing(Orientation.EAST).at(0, 1);

        for (Spin spin : List.of(Spin.NONE, Spin.MINI)) {
            String keys = TapKeys.format(task.position(), List.of(new Move(corner, spin, false)));
            assertThat(Tasks.played(task, keys).last().clear().spin()).isEqualTo(spin);
        }
        assertThat(TapKeys.of(task.position(), new Move(corner, Spin.FULL, false), KickStyle.SRS))
                .isEmpty();
    }

    @Test
    void withoutAHardDropSoftDropsLockThePiece() {
        Position position =
                Tasks.under(ExerciseMode.setup("nes", true), ANY, "O").position();
        Move move = Move.to(position.queue().get(0).at(5, 1));

        assertThat(TapKeys.of(position, move, KickStyle.SRS).orElseThrow())
                .hasSize(19)
                .containsOnly(Button.DOWN);
    }

    @Test
    void thereAreNoTapsForASealedPlaceOrAMissingPiece() {
        Position position =
                Tasks.modern(ANY, "O", "XXXXXXXXX.", "..XXXXXXX.", "..XXXXXXX.").position();
        Move sealed = Move.to(Piece.O.facing(Orientation.NORTH).at(0, 0));
        Move other = Move.to(Piece.T.facing(Orientation.NORTH).at(4, 3));

        assertThat(TapKeys.of(position, sealed, KickStyle.SRS)).isEmpty();
        assertThat(TapKeys.of(position, other, KickStyle.SRS)).isEmpty();
        assertThatThrownBy(() -> TapKeys.format(position, List.of(sealed)))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
