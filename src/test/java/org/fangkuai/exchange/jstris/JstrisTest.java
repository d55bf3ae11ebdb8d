package org.fangkuai.exchange.jstris;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.exchange.Imports.atMillis;
import static org.fangkuai.exchange.Imports.board;
import static org.fangkuai.exchange.Imports.first;
import static org.fangkuai.exchange.Imports.firstPieces;
import static org.fangkuai.exchange.Imports.refusal;

import java.util.stream.IntStream;
import org.fangkuai.board.Cell;
import org.fangkuai.engine.Outcome;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.imported.Limits;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.mode.builtin.GameKind;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.JstrisGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Unless a test says otherwise, the pieces are I O T S Z L J. */
class JstrisTest {
    private final JstrisGame game = new JstrisGame();

    @Test
    void theGeneratorIsAlea() {
        assertThat(new Alea("zglrnd").next()).isEqualTo(0.8877204162999988);
    }

    @ParameterizedTest
    @CsvSource({
        "zglrnd, 3.3, 3, ZITJLS",
        "zglrnd, 3.3, 0, IZTJLS",
        "s34, 3.3, 1, TZSILJ",
        "s34, 3.3, 3, SZTILJ",
        "s34, 3.2, 3, TZSILJ",
        "s34, 3.2, 2, SZTILJ",
        "zglrnd, 3.2, 3, ZITJLS"
    })
    void someModesAvoidAnSOrZAsTheFirstPiece(String seed, double version, int mode, String pieces) {
        game.settings("seed: " + seed + ", v: " + version + ", m: " + (mode << 16 | 1))
                .actions("100 drop");

        assertThat(firstPieces(first(game.json()))).isEqualTo(pieces);
    }

    @Test
    void piecesShiftRotateAndHold() {
        game.actions("leftWall drop hold hold half right drop").action(14, 1, 1).actions("cw rightWall ccw drop");

        assertThat(board(first(game.json()))).containsExactly("....TTT.SS", "IIII.T.SS.");
    }

    /** On the floor the T cannot point down where it is, so it kicks up a row. */
    @Test
    void aHalfTurnHasOneKick() {
        game.actions("leftWall drop leftWall drop rightWall soft fall half 100 drop");

        assertThat(atMillis(first(game.json()), 50).piece().orElseThrow().cells())
                .isEqualTo(Cell.parseAll("8,0 7,1 8,1 9,1"));
    }

    @ParameterizedTest
    @CsvSource({
        "4, fall, 18",
        "0, soft fall, 18",
        "2, soft fall, 17",
        "3, soft fall, 16",
        "4, soft fall, 0",
        "4, soft soft fall, 18"
    })
    void theSoftDropSettingDecidesHowFarAPieceFalls(int setting, String actions, int row) {
        game.settings("softDropId: " + setting).actions(actions + " 100 drop");

        assertThat(atMillis(first(game.json()), 50).piece().orElseThrow().bottom())
                .isEqualTo(row);
    }

    @Test
    void garbagePushesTheFallingPieceUp() {
        game.actions("soft fall").garbage(2, 0).action(13, 4, 5).actions("100 drop");

        assertThat(board(first(game.json()))).containsExactly("...IIII...", ".XXXXXXXXX", ".XXXXXXXXX");
    }

    @Test
    void aSolidRowIsAHigherFloor() {
        game.action(12, 0, 0).garbage(1, 0).actions("100 drop 200 drop");

        NumberedGame played = first(game.json());

        assertThat(atMillis(played, 150).piece().orElseThrow().bottom()).isEqualTo(18);
        assertThat(board(played)).endsWith("...IIII...", ".XXXXXXXXX");
    }

    /** The I kicks to the right and stands on row 18, so its top cell is in the second row above the board. */
    @Test
    void cellsMoreThanARowAboveTheBoardAreLost() {
        game.garbage(18, 0).actions("cw drop 100 leftWall drop");

        NumberedGame played = first(game.json());

        assertThat(played.moves().get(0).lock().piece().bottom()).isEqualTo(18);
        assertThat(board(played))
                .startsWith("......I...", "OO....I...", "OO....I...")
                .hasSize(21);
    }

    @Test
    void timeGoesOnPastItsTwelveBitsAndThroughPauses() {
        game.actions("4000 drop 8000 drop").pause(60_000).actions("68100 drop");

        assertThat(first(game.json()).moves())
                .extracting(move -> Time.toMillis(move.lock().time()))
                .containsExactly(4000L, 8000L, 68_100L);
    }

    @Test
    void aCheeseRaceCountsItsGarbageRows() {
        ReplayFile file = ReplayReader.read(JstrisGame.cheese().code());

        assertThat(file.source()).isEqualTo(Source.JSTRIS);
        assertThat(file.kind()).contains(GameKind.DIG);
        assertThat(file.playedAt()).isEqualTo(1_772_366_400_000L);
        assertThat(file.game(1).moves())
                .extracting(move -> move.before().linesLeft())
                .containsExactly(10, 6, 6);
        assertThat(file.game(1).moves().get(0).position().board().height()).isEqualTo(9);
        assertThat(file.game(1).end().outcome()).isEqualTo(Outcome.ENDED);
    }

    @Test
    void holdingAKeyToTheWallIsOnePress() {
        game.actions("left leftWall drop right right right right drop");

        assertThat(first(game.json()).moves())
                .extracting(move -> move.finesse().latestFaults())
                .containsExactly(0, 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v: 2.1        | version 2.1
            r: 1          | another rule set (the setting r is 1)
            bbs: 2        | another set of pieces (the setting bbs is 2)
            rnd: 1        | another randomiser (the setting rnd is 1)
            m: 393217     | on a map
            m: 589825     | in a user mode
            m: 1310721    | mode 20
            softDropId: 5 | softDropId
            """)
    void settingsThatCannotBePlayedAreRefusedByName(String settings, String reason) {
        assertThat(refusal(game.settings(settings).json())).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "1, set of pieces",
        "2, itself moved",
        "3, randomiser",
        "4, itself changed",
        "5, wide garbage",
        "6, damaged"
    })
    void extendedActionsAreRefusedByName(int kind, String reason) {
        assertThat(refusal(game.action(15, kind << 16, 20).json())).contains(reason);
    }

    @Test
    void aGameThatCannotHaveBeenPlayedIsRefused() {
        assertThat(refusal(new JstrisGame().garbage(1, 10).json())).contains("damaged");
        assertThat(refusal(game.actions("drop ".repeat(40)).json())).contains("after the stack has topped out");
    }

    @Test
    void aGameMayLastThreeHours() {
        IntStream.range(0, 180).forEach(minute -> game.pause(60_000));

        assertThat(first(game.actions("drop").json()).end().elapsed()).isEqualTo(Limits.LONGEST_GAME);
        assertThat(refusal(game.actions("10800001 drop").json())).isEqualTo("the game lasts more than 3 hours");
    }

    @ParameterizedTest
    @CsvSource({"7, 0, 0, 100001, '100,000 pieces'", "11, 496, 9, 3226, '100,000 garbage rows'"})
    void tooManyActionsOfAKindAreRefusedBeforeAnyIsPlayed(int code, int detail, int bits, int count, String limit) {
        IntStream.range(0, count).forEach(any -> game.action(code, detail, bits));

        assertThat(refusal(game.json())).isEqualTo("the game has more than " + limit);
    }

    @Test
    void aNumberMayBeWrittenWithAPointOrInQuotes() {
        assertThat(first(game.settings("r: 0.0, v: '3.3'").actions("drop").json())
                        .moves())
                .hasSize(1);
    }

    /** Twelve thousand words of growing length are 72 million characters. */
    @Test
    void aShortCodeCannotUnpackToAnySize() {
        assertThat(refusal(JstrisGame.codeOfRepeats(12_000))).isEqualTo("the code unpacks to more than 64 MB");
    }
}
