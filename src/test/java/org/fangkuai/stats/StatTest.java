package org.fangkuai.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.Event;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.sets.Nes;
import org.fangkuai.testing.GameDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StatTest {
    @Test
    void theNesStatisticsTrackQuadsBurnsAndTheDrought() {
        String[] rows = Collections.nCopies(10, "XXXXX.XXXX").toArray(String[]::new);
        GameDriver play = GameDriver.of(Nes.rules(0), Handling.DEFAULT, "IIITO", rows)
                .keys("cw 20ms +down 700ms -down next ".repeat(3) + "+down 900ms -down next");

        assertThat(play.now().counters().lines()).isEqualTo(10);
        assertThat(value(Stat.QUAD_RATE, play)).hasValue(0.8);
        assertThat(value(Stat.BURNS, play)).hasValue(2);
        assertThat(value(Stat.DROUGHT, play)).hasValue(2);
        assertThat(value(Stat.TRANSITION, play))
                .hasValue(play.events(Event.LevelReached.class).get(0).score());
        assertThat(statistics(play).count(Piece.I)).isEqualTo(3);
    }

    @Test
    void ratesCountPiecesKeysAndAttack() {
        GameDriver play = GameDriver.modern("IOT", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "X.XXXXXXXX")
                .keys("cw +right 500ms -right drop 3500ms drop left");

        assertThat(value(Stat.PPS, play)).hasValue(0.5);
        assertThat(value(Stat.KPP, play)).hasValue(2);
        assertThat(value(Stat.APM, play)).hasValue(60);
    }

    @ParameterizedTest
    @EnumSource(names = {"PPS", "KPP", "APM", "QUAD_RATE", "TRANSITION"})
    void atTheStartTheseStatisticsHaveNoValue(Stat stat) {
        assertThat(value(stat, GameDriver.modern("I"))).isEmpty();
    }

    private static OptionalDouble value(Stat stat, GameDriver play) {
        return stat.value(play.now(), statistics(play));
    }

    private static Statistics statistics(GameDriver play) {
        return Statistics.NONE.after(play.events());
    }

    @Test
    void aBackToBackStreakCountsFromTheSecondQuad() {
        String[] rows = Collections.nCopies(13, "XXXXXXXXX.").toArray(String[]::new);
        GameDriver game = GameDriver.modern("IIII", rows);
        List<Integer> streaks = new ArrayList<>();
        for (int quad = 0; quad < 3; quad++) {
            game.keys("cw right right right right drop next");
            streaks.add(Statistics.NONE.after(game.events()).clears().backToBacks());
        }

        assertThat(streaks).containsExactly(0, 1, 2);
    }
}
