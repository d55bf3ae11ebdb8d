package org.fangkuai.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PracticeSessionTest {
    private final PracticeSession session =
            new PracticeSession(PracticeSession.freeSetup(Handling.DEFAULT).gameStart(1));

    @Test
    void undoAndRedoRestoreTheHoldTheBagAndTheCombo() {
        session.edit(
                position -> position.with(
                                BoardText.parse(List.of("XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX", "XXXX..XXXX")))
                        .withQueue(List.of(Piece.T, Piece.O, Piece.O)),
                false);
        List<EditablePosition> positions = new ArrayList<>(List.of(session.editable()));
        tap(Button.HOLD);
        for (int piece = 0; piece < 9; piece++) {
            tap(Button.DROP);
            positions.add(session.editable());
        }
        assertThat(positions.get(2).counters().comboState().clears()).isEqualTo(2);

        for (int index = 8; index >= 0; index--) {
            session.undo();
            assertThat(stateOf(session.editable())).isEqualTo(stateOf(positions.get(index)));
        }
        for (int index = 1; index <= 9; index++) {
            session.redo();
            assertThat(stateOf(session.editable())).isEqualTo(stateOf(positions.get(index)));
        }
        assertThat(session.canRedo()).isFalse();
    }

    @Test
    void aNewMoveClearsTheRedoHistory() {
        tap(Button.DROP);
        session.undo();
        tap(Button.DROP);

        assertThat(session.canRedo()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 3"})
    void gravityCanBeSwitched(boolean gravity, int fallen) {
        session.setGravity(gravity);
        int top = session.view().game().piece().orElseThrow().y();
        LongStream.rangeClosed(0, 300).forEach(pulse -> session.pulse(TimeUnit.MILLISECONDS.toNanos(10 * pulse)));

        assertThat(session.view().game().piece().orElseThrow().y()).isEqualTo(top - fallen);
        assertThat(session.isMoving()).isEqualTo(gravity);
    }

    private void tap(Button button) {
        session.apply(new PlayerInput.Press(button), 0);
        session.apply(new PlayerInput.Release(button), 0);
    }

    private static List<Object> stateOf(EditablePosition position) {
        return List.of(position.board(), position.pieceQueue(), position.counters());
    }
}
