package org.fangkuai.exchange.tetrio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.exchange.Imports.board;
import static org.fangkuai.exchange.Imports.first;
import static org.fangkuai.exchange.Imports.play;

import com.google.gson.JsonParser;
import java.util.OptionalInt;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.json.JsonTree;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.Spin;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.testing.TetrioGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pieces are O I T. The generator of the holes draws 0.5, 0.2, 0.3, 0.0, 0.2, 0.6, 0.0 and 0.4, rounded down. */
class TetrioGarbageTest {
    private final TetrioGame game = new TetrioGame("Ann");

    @ParameterizedTest
    @CsvSource({"29, 0, 3", "30, 3, 0"})
    void garbageRisesTwentyFramesAfterItIsConfirmed(int dropFrame, int risen, int waiting) {
        game.attack(3, "ackiid: 0")
                .keys("10")
                .confirm(1)
                .keys(dropFrame + " drop")
                .pieces(1);

        Snapshot end = play(game).end();

        assertThat(end.board().garbageRows()).isEqualTo(risen);
        assertThat(end.incoming().rows()).hasSize(waiting);
    }

    @ParameterizedTest
    @CsvSource({"'g: 0.02', 8", "'garbagecap: 3', 3", "'garbagecapmax: 2', 2"})
    void onlySoManyRowsRiseAfterOneLock(String options, int risen) {
        game.options(options).garbage(12).keys("20 drop").pieces(1);

        assertThat(play(game).end().board().garbageRows()).isEqualTo(risen);
    }

    @Test
    void garbageThatIsDuePassesGarbageThatIsNot() {
        game.attack(3, "ackiid: 0").garbage(1).keys("20 drop").pieces(1);

        assertThat(board(play(game))).containsExactly("....OO....", "....OO....", "XXXXX.XXXX");
    }

    @Test
    void aRepeatedMessageCountsOnce() {
        assertThat(play(game.attack(3, "ackiid: 0").repeatMessage())
                        .end()
                        .incoming()
                        .rows())
                .hasSize(3);
    }

    @Test
    void theHoleMovesBetweenAttacks() {
        game.garbage(1).garbage(2).keys("20 drop").pieces(1);

        assertThat(board(play(game))).endsWith("XXXXX.XXXX", "XXX.XXXXXX", "XXX.XXXXXX");
    }

    @Test
    void messinessMovesTheHoleWithinAnAttack() {
        game.options("messiness_inner: 1").garbage(3).keys("20 drop").pieces(1);

        assertThat(board(play(game))).endsWith("XXXXX.XXXX", "XXX.XXXXXX", "XX.XXXXXXX");
    }

    @ParameterizedTest
    @CsvSource({"15, XXXXXXXX.X", "18, XXXXX.XXXX"})
    void theOldestEngineSendsTheHole(int engine, String row) {
        game.options("version: " + engine)
                .attack(1, "column: 8")
                .confirm(1)
                .keys("20 drop")
                .pieces(1);

        assertThat(board(first(TetrioFiles.oldSolo(game)))).endsWith(row);
    }

    @Test
    void anAttackCancelsWaitingGarbageBeforeItIsSent() {
        readyForAQuad().attack(3, "ackiid: 0").keys("drop");

        NumberedGame played = play(game);

        assertThat(played.moves().get(1).lock().sent()).isEqualTo(1);
        assertThat(played.end().incoming().rows()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "1, 6"})
    void attacksThatCrossCancelEachOther(int acknowledged, int waiting) {
        readyForAQuad().keys("drop").attack(6, "ackiid: " + acknowledged);

        assertThat(play(game).end().incoming().rows()).hasSize(waiting);
    }

    @Test
    void anAttackInFlightIsUsedUpOnlyOnce() {
        readyForAQuad().keys("drop").attack(3, "ackiid: 0").attack(3, "ackiid: 0");

        assertThat(play(game).end().incoming().rows()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"2, 2026-03-01, 1", "1, 2026-03-01, 5", "2, 2025-02-15, 5", "3, 2025-02-15, 1"})
    void anAttackInTheOpenerPhaseCancelsTwiceItsSize(int phase, String day, int waiting) {
        readyForAQuad().options("openerphase: " + phase).attack(9, "ackiid: 0").keys("drop");

        assertThat(playOn(day).end().incoming().rows()).hasSize(waiting);
    }

    @ParameterizedTest
    @CsvSource({"2025-05-06, XXXXXX.XXX", "2025-05-07, XXXX.XXXXX"})
    void aCancelledAttackMovesTheHoleSinceMay2025(String day, String row) {
        readyForAQuad().garbage(4).keys("drop").garbage(1).keys("60 drop").totals(3, 4, 4, 4);

        assertThat(board(playOn(day))).endsWith(row);
    }

    /** Thirty frames at 3.1 a second raise the multiplier to 2.55, and ten frames to 1.52. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            garbagespecialbonus: true                 | 5
            garbagemultiplier: 1.9                    | 7
            garbageincrease: 3.1                      | 10
            garbageincrease: 3.1, garbagemargin: 20   | 6
            hasgarbage: false                         | 0
            """)
    void theOptionsChangeWhatAQuadSends(String options, int attack) {
        readyForAQuad().options(options).keys("30 drop").totals(2, 4, attack, 4);

        assertThat(play(game).end().counters().attack()).isEqualTo(attack);
    }

    /** A streak of 8 is 4 beyond the charge, and the base adds 3. Each of the parts 2, 2 and 3 has its own number. */
    @ParameterizedTest
    @CsvSource({"0, 3", "1, 5", "2, 7", "3, 10"})
    void aBrokenStreakIsSentInThreeParts(int acknowledged, int waiting) {
        GameOptions options = GameOptions.read(JsonTree.of(JsonParser.parseString("""
                        {seed: 1, hasgarbage: true, b2bcharging: true, b2bcharge_base: 3,
                         handling: {das: 5, arr: 0, sdf: 41}}""")), false);
        Inbox inbox = new Inbox(options, 0);
        Attacks attacks = new Attacks(options, inbox, 0);

        attacks.afterClear(new ComboState(0, 8).extend(1, Spin.NONE, false, 0, false), 50);
        attacks.receive(new GameEvent.Attack(0, "", 10, OptionalInt.of(acknowledged), OptionalInt.empty()));

        assertThat(attacks.total()).isEqualTo(7);
        assertThat(inbox.rows()).isEqualTo(waiting);
    }

    /** Twenty rows rise, and the I clears the top one. What is left of the I stands where the T has to spawn. */
    @ParameterizedTest
    @CsvSource({"'clutch: true', 3", "'clutch: false', 2", "'version: 18', 2"})
    void aClutchClearLiftsTheNextPieceOverTheStack(String options, int pieces) {
        stackToTheTop().options(options).keys("cw drop drop").totals(pieces, 1, 0, 1);

        assertThat(play(game).moves()).hasSize(pieces);
    }

    @ParameterizedTest
    @CsvSource({"false, 2", "true, 3"})
    void aLockAboveTheBoardEndsTheGameUnlessThatIsSwitchedOff(boolean noLockOut, int pieces) {
        stackToTheTop()
                .options("nolockout: " + noLockOut)
                .keys("right right right drop drop")
                .pieces(pieces);

        assertThat(play(game).moves()).hasSize(pieces);
    }

    @ParameterizedTest
    @CsvSource({"topout, 1", "winner, 0"})
    void aLostGameFinishesItsLastFrame(String ending, int pieces) {
        assertThat(play(game.keys("+down 30").ending(ending).pieces(pieces)).moves())
                .hasSize(pieces);
    }

    @Test
    void garbageThatPushesACellOffTheTopEndsTheGame() {
        game.options("garbagecap: 40").garbage(100).keys("20 drop").pieces(1).ending("garbagesmash");

        Snapshot end = play(game).end();

        assertThat(end.board().height()).isEqualTo(40);
        assertThat(end.incoming().rows()).hasSize(100 - 39);
    }

    /** Four rows rise under the O, and the I stands over their hole. The totals are those of its drop. */
    private TetrioGame readyForAQuad() {
        return game.garbage(4).keys("left left 20 drop cw").totals(2, 4, 4, 4);
    }

    private TetrioGame stackToTheTop() {
        return game.options("garbagecap: 40").garbage(1).garbage(19).keys("left left left left 20 drop");
    }

    private NumberedGame playOn(String day) {
        return first(TetrioFiles.solo(game).replace("2026-03-01", day));
    }
}
