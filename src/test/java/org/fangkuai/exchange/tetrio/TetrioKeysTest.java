package org.fangkuai.exchange.tetrio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.exchange.Imports.atMillis;
import static org.fangkuai.exchange.Imports.board;
import static org.fangkuai.exchange.Imports.first;
import static org.fangkuai.exchange.Imports.firstPieces;
import static org.fangkuai.exchange.Imports.play;

import java.util.List;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.testing.TetrioGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Unless a test says otherwise, the pieces are O I T Z J L S, DAS is 5 frames, ARR is 0 and soft drop is instant. */
class TetrioKeysTest {
    private final TetrioGame game = new TetrioGame("Ann");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seed: 1501980721               | TOLISJ
            seed: 1366895827               | OZTLSI
            seed: 1366895827, no_szo: true | TLSIJO
            seed: 3649464368               | TOLISJ
            """)
    void theSeedDealsThePieces(String options, String pieces) {
        assertThat(firstPieces(play(game.options(options)))).isEqualTo(pieces);
    }

    @ParameterizedTest
    @CsvSource({"5.4, .....OO...", "5.6, ......OO..", "6.4, ......OO..", "6.6, .......OO."})
    void subFramesDecideWhetherAKeyIsHeldLongEnoughToRepeat(String release, String row) {
        game.handling("arr: 1")
                .keys("0.5 +right " + release + " -right 10 drop")
                .pieces(1);

        assertThat(board(play(game))).containsExactly(row, row);
    }

    @ParameterizedTest
    @CsvSource({"0, 11, 0", "2, 11, 3", "2, 12, 0"})
    void dcdDelaysAChargedDasForTheNextPiece(int dcd, int dropFrame, int column) {
        game.handling("dcd: " + dcd)
                .keys("+left 10 drop " + dropFrame + " drop")
                .pieces(2);

        assertThat(column(play(game), 2)).isEqualTo(column);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "2, 2"})
    void dcdDelaysItAfterARotationToo(int dcd, int column) {
        game.handling("dcd: " + dcd).keys("drop +left 10 cw 11 drop").pieces(2);

        assertThat(column(play(game), 2)).isEqualTo(column);
    }

    @ParameterizedTest
    @CsvSource({"+left, 3", "^left, 0"})
    void aKeyHeldBeforeTheStartHasItsDasCharged(String key, int column) {
        assertThat(column(play(game.keys(key + " 1 drop").pieces(1)), 1)).isEqualTo(column);
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 1"})
    void releasingOneDirectionMayRestartTheOther(boolean cancel, int column) {
        game.handling("cancel: " + cancel)
                .keys("+left 10 +right 11 -right 12 drop")
                .pieces(1);

        assertThat(column(play(game), 1)).isEqualTo(column);
    }

    /** The O lands in the first frame, so it has rested for more than 30 frames at the end of frame 30. */
    @ParameterizedTest
    @CsvSource({"false, 33, 2", "true, 33, 1", "true, 37, 1", "true, 38, 2"})
    void safeLockIgnoresAHardDropJustAfterAPieceLockedByItself(boolean safeLock, int dropFrame, int pieces) {
        game.handling("safelock: " + safeLock)
                .keys("+down 1 -down " + dropFrame + " drop")
                .pieces(pieces);

        List<PlayedMove> moves = play(game).moves();

        assertThat(moves).hasSize(pieces);
        assertThat(moves.get(0).lock().time()).isEqualTo(Frames.toTime(31));
    }

    /** With 15 resets used, the piece is forced down and locks as soon as time passes. */
    @ParameterizedTest
    @CsvSource({"14, 36", "15, 6"})
    void shiftsRestartTheLockDelayOnlySoOften(int shifts, int lockFrame) {
        String taps = "left right ".repeat(7) + (shifts == 15 ? "left" : "");
        game.keys("+down 1 -down 5 " + taps).keys("50").pieces(1);

        assertThat(play(game).moves().get(0).lock().time()).isEqualTo(Frames.toTime(lockFrame));
    }

    /** At SDF 10 each part of a frame moves the piece half a row, however short that part is. */
    @ParameterizedTest
    @CsvSource({"4, 19", "0.5 -cw 1.5 -cw 2.5 -cw 3.5 -cw 4, 17"})
    void aSlowSoftDropGoesFurtherWhenKeysSplitTheFrames(String keys, int row) {
        game.handling("sdf: 10").keys("+down " + keys + " -down 10");

        assertThat(bottom(play(game), 67)).isEqualTo(row);
    }

    /** A kick puts the piece at the top of its row, from where 0.02 rows a frame take 45 frames to the next one. */
    @Test
    void aKickRestartsTheFallThroughARow() {
        NumberedGame kicked =
                play(game.keys("drop drop cw left left left left ccw 60").pieces(2));

        assertThat(bottom(kicked, 730)).isEqualTo(21);
        assertThat(bottom(kicked, 770)).isEqualTo(20);
    }

    /** Six rows of garbage have their hole in column 5. Only a piece that sinks between two shifts falls into it. */
    @ParameterizedTest
    @CsvSource({"true, 5", "false, 9"})
    void anInstantSoftDropMayActBetweenTheStepsOfAShift(boolean may20g, int column) {
        game.handling("may20g: " + may20g).garbage(6).keys("20 +left 30 -left drop");
        game.keys("cw left left +down 40 +right 50 drop");

        assertThat(column(play(may20g ? game.totals(2, 4, 4, 4) : game.pieces(2)), 2))
                .isEqualTo(column);
    }

    @ParameterizedTest
    @CsvSource({"false, NORTH", "true, SOUTH"})
    void aHalfTurnMustBeAllowed(boolean allowed, Orientation facing) {
        game.options("allow180: " + allowed).keys("drop drop half drop").pieces(3);

        assertThat(play(game).moves().get(2).lock().piece().shape().orientation())
                .isEqualTo(facing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g: 0.02             | IT
            infinite_hold: true | OT
            display_hold: false | OI
            """)
    void holdWorksOnceForEachPiece(String options, String pieces) {
        assertThat(played(play(game.options(options).keys("hold hold drop drop").pieces(2))))
                .isEqualTo(pieces);
    }

    @ParameterizedTest
    @CsvSource({"tap, IT", "hold, IO"})
    void aHoldKeyThatIsDownMayHoldTheNextPiece(String ihs, String pieces) {
        game.handling("ihs: " + ihs).keys("+hold drop drop").pieces(2);

        assertThat(played(play(game))).isEqualTo(pieces);
    }

    @ParameterizedTest
    @CsvSource({"tap, +cw, NORTH", "hold, +cw, EAST", "hold, +cw +ccw, NORTH", "hold, +ccw +half, EAST"})
    void rotationKeysThatAreDownMayTurnTheNextPiece(String irs, String keys, Orientation facing) {
        game.options("allow180: true")
                .handling("irs: " + irs)
                .keys(keys + " drop drop")
                .pieces(2);

        assertThat(play(game).moves().get(1).lock().piece().shape().orientation())
                .isEqualTo(facing);
    }

    @Test
    void aGameWithoutHardDropIgnoresItsKey() {
        assertThat(play(game.options("allow_harddrop: false").keys("drop 10")).moves())
                .isEmpty();
    }

    /** Level 3 at a base of 0.5 falls 4 rows a second, and a gravity that gains 6 a second falls 4.5 in 10 frames. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g: 0.02                                                           | 1000 | 19
            levels: true, startinglevel: 3, levelgbase: 0.5, levelgspeed: 0   | 1000 | 17
            levels: true, startinglevel: 3, gbase: 0.5, gspeed: 0             | 1000 | 17
            g: 0, gincrease: 6                                                | 167  | 16
            g: 0, gincrease: 6, gmargin: 10                                   | 167  | 21
            g: 21                                                             | 0    | 0
            g: 21, gravitymay20g: false                                       | 0    | 21
            """)
    void gravityFollowsTheOptions(String options, int millis, int row) {
        assertThat(bottom(play(game.options(options).options("locktime: 100").keys("60")), millis))
                .isEqualTo(row);
    }

    /** The O is dropped 20 rows and the I 19. The quad is worth 800 at the level that its own lines bring, which is 3. */
    @Test
    void levelsRiseWithTheLinesAndMultiplyTheScore() {
        game.options("levels: true, levelstatic: true, levelstaticspeed: 2, levelgbase: 1, levelgspeed: 0");
        game.keys("left left").garbage(4).keys("20 drop cw drop").totals(2, 4, 4, 4);

        assertThat(play(game).end().counters().score()).isEqualTo(2 * 20 + 2 * 19 + 800 * 3);
    }

    /** The T turns into the hole at the wall with three corners filled, but not both that it points to. */
    @Test
    void aSpinIsJudgedAtTheRotation() {
        game.attack(1, "column: 0").confirm(1).keys("20 right right right right drop right right right drop");
        game.keys("left left left +down 22 -down cw drop").totals(3, 1, 0, 1);

        LineClear clear = first(TetrioFiles.oldSolo(game)).moves().get(2).lock().clear();

        assertThat(clear.spin()).isEqualTo(Spin.MINI);
        assertThat(clear.lines()).isEqualTo(1);
    }

    private static int column(NumberedGame game, int move) {
        return Cell.corner(game.moves().get(move - 1).lock().piece().cells()).x();
    }

    private static int bottom(NumberedGame game, long millis) {
        return atMillis(game, millis).piece().orElseThrow().bottom();
    }

    private static String played(NumberedGame game) {
        return BoardText.formatPieces(
                game.moves().stream().map(move -> move.lock().piece().piece()).toList());
    }
}
