package org.fangkuai.mode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.OptionalDouble;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.Event;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Nes;
import org.fangkuai.testing.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FigureTest {
    @Test
    void theNesFiguresFollowFoursBurnsAndTheDrought() {
        String[] rows = Collections.nCopies(10, "XXXXX.XXXX").toArray(String[]::new);
        Play play = Play.of(Nes.rules(0), Handling.DEFAULT, "IIITO", rows)
                .keys("cw 20ms +down 700ms -down next ".repeat(3) + "+down 900ms -down next");

        assertThat(play.now().tally().rows()).isEqualTo(10);
        assertThat(value(Figure.FOURS, play)).hasValue(0.8);
        assertThat(value(Figure.BURNS, play)).hasValue(2);
        assertThat(value(Figure.DROUGHT, play)).hasValue(2);
        assertThat(value(Figure.TRANSITION, play))
                .hasValue(play.events(Event.LevelReached.class).get(0).score());
        assertThat(statistics(play).count(Piece.I)).isEqualTo(3);
    }

    @Test
    void ratesCountPiecesKeysAndAttack() {
        Play play = Play.modern("IOT", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "X.XXXXXXXX")
                .keys("cw +right 500ms -right drop 3500ms drop left");

        assertThat(value(Figure.PIECES_A_SECOND, play)).hasValue(0.5);
        assertThat(value(Figure.KEYS_A_PIECE, play)).hasValue(2);
        assertThat(value(Figure.ATTACK_A_MINUTE, play)).hasValue(60);
    }

    @ParameterizedTest
    @EnumSource(names = {"PIECES_A_SECOND", "KEYS_A_PIECE", "ATTACK_A_MINUTE", "FOURS", "TRANSITION"})
    void atTheStartThereIsNothingToTell(Figure figure) {
        assertThat(value(figure, Play.modern("I"))).isEmpty();
    }

    private static OptionalDouble value(Figure figure, Play play) {
        return figure.value(play.now(), statistics(play));
    }

    private static Statistics statistics(Play play) {
        return Statistics.NONE.after(play.events());
    }
}
