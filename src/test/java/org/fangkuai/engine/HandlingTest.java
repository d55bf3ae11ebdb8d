package org.fangkuai.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.settings.HandlingSettings;
import org.fangkuai.settings.Setting;
import org.fangkuai.settings.Settings;
import org.fangkuai.testing.GameDriver;
import org.junit.jupiter.api.Test;

class HandlingTest {
    @Test
    void afterADelayTheEarlierKeyWaitsForDasAgain() {
        GameDriver play = modern(HandlingSettings.OPPOSITE, Handling.Opposite.AFTER_DELAY, "O")
                .keys("+left 100ms +right 100ms -right");

        assertThat(play.keys("166ms").piece().x()).isEqualTo(4);
        assertThat(play.keys("1ms").piece().x()).isEqualTo(3);
    }

    @Test
    void releasingBothKeysAtOnceShiftsNothing() {
        GameDriver play = GameDriver.modern("O").keys("+left +right").input(new PlayerInput.ReleaseAll());

        assertThat(play.keys("400ms").piece().x()).isEqualTo(4);
    }

    @Test
    void anInstantSoftDropReachesTheFloorAndDoesNotLock() {
        GameDriver play =
                modern(HandlingSettings.SOFT_DROP, Handling.INSTANT, "T").keys("down");

        assertThat(play.piece().bottom()).isZero();
        assertThat(play.now().counters().score()).isEqualTo(19);
    }

    @Test
    void theSoftDropFactorMultipliesGravity() {
        assertThat(modern(HandlingSettings.SOFT_DROP, 5, "T")
                        .keys("+down 600ms")
                        .piece()
                        .bottom())
                .isEqualTo(15);
    }

    @Test
    void withoutCarryOverSoftDropMustBePressedAgain() {
        assertThat(modern(HandlingSettings.SOFT_DROP_CARRIES, false, "OT")
                        .keys("+down drop 900ms")
                        .piece()
                        .bottom())
                .isEqualTo(19);
    }

    @Test
    void withoutAGuardADropCountsRightAfterALock() {
        String keys = "19500ms drop";

        assertThat(modern(HandlingSettings.DROP_GUARD, 0, "OT")
                        .keys(keys)
                        .now()
                        .counters()
                        .pieces())
                .isEqualTo(2);
        assertThat(GameDriver.modern("OT").keys(keys).now().counters().pieces()).isEqualTo(1);
    }

    @Test
    void aHeldDropNeverDropsTwoPieces() {
        assertThat(GameDriver.modern("OT")
                        .keys("+drop 200ms +drop 200ms")
                        .now()
                        .counters()
                        .pieces())
                .isEqualTo(1);
    }

    @Test
    void aDasCutPausesAutoShiftAfterASpawnAndARotation() {
        GameDriver play = modern(HandlingSettings.DAS_CUT, 100, "OT").keys("+left 400ms drop 99ms");

        assertThat(play.piece().x()).isEqualTo(4);
        assertThat(play.keys("1ms").piece().x()).isEqualTo(3);
        assertThat(play.keys("cw 99ms").piece().x()).isEqualTo(3);
        assertThat(play.keys("1ms").piece().x()).isEqualTo(2);
    }

    @Test
    void initialRotationAndHoldApplyOnlyIfEnabled() {
        String keys = "+hold +cw drop";
        GameDriver asked = modern(HandlingSettings.INITIAL_ACTIONS, true, "TOJ").keys(keys);

        assertThat(asked.piece().shape()).isEqualTo(Piece.T.facing(Orientation.EAST));
        assertThat(GameDriver.modern("TOJ").keys(keys).piece().shape()).isEqualTo(Piece.J.facing(Orientation.NORTH));
    }

    @Test
    void withZeroArrThePieceShiftsIntoAGapAsSoonAsItPassesOne() {
        GameDriver play = GameDriver.of(
                Modern.rules(1), Handling.of(100, 0, KickStyle.SRS), "O", "XXXX....XX", "........XX", "........XX");

        assertThat(play.keys("down ".repeat(17) + "+left 100ms").piece().x()).isEqualTo(4);
        assertThat(play.keys("down down").piece().x()).isZero();
    }

    @Test
    void aChangeOfDifficultyTakesEffectAtOnceAndTheEasiestIsKept() {
        GameDriver play = GameDriver.classic("O").keys("300ms").input(new PlayerInput.SetDifficulty(Difficulty.HARD));

        assertThat(play.piece().y()).isEqualTo(17);
        assertThat(play.keys("250ms").piece().y()).isEqualTo(16);
        assertThat(play.now().liveSettings().easiest()).isEqualTo(Difficulty.EASY);
    }

    @Test
    void aHoldAtTheInstantOfALockTakesTheNewPiece() {
        GameDriver play = GameDriver.modern("OTS").keys("19500ms hold");

        assertThat(play.rows()).containsExactly("....XX....", "....XX....");
        assertThat(List.of(play.now().pieceQueue().held().piece(), play.piece().piece()))
                .containsExactly(Piece.T, Piece.S);
    }

    @Test
    void nothingMovesAfterTheEnd() {
        GameDriver play = GameDriver.classic("O").keys("+left").input(new PlayerInput.End());
        Snapshot end = play.now();

        assertThat(play.keys("drop 5000ms right").now()).isEqualTo(end);
    }

    private static <T> GameDriver modern(Setting<T> setting, T value, String queue) {
        return GameDriver.of(Modern.rules(1), HandlingSettings.handling(Settings.DEFAULT.with(setting, value)), queue);
    }
}
