package org.fangkuai.learn.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.fangkuai.engine.Event;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;

class ClearObjectiveTest {
    private static final String WELL = "XXXX.XXXXX";
    private static final String GAP = "XXX....XXX";

    @Test
    void eachFailureSaysWhy() {
        assertThat(reason(Tasks.modern(new ClearObjective.Lines(2), "I", GAP, WELL), "drop"))
                .isEqualTo("The pieces ran out with 1 of 2 lines cleared.");
        assertThat(reason(Tasks.modern(new ClearObjective.Quad(), "IO", WELL, WELL, WELL), "ccw drop"))
                .isEqualTo("The last I cleared 3 lines, and a quad needs four.");
        assertThat(reason(Tasks.modern(new ClearObjective.TSpin(2), "TO", "XXX...XXXX", WELL), "cw cw drop"))
                .startsWith("That was no T-spin.");
        assertThat(reason(Tasks.modern(new ClearObjective.PerfectClear(), "I", GAP, WELL), "drop"))
                .isEqualTo("The pieces ran out with 9 cells left on the board.");
        assertThat(reason(Tasks.modern(new ClearObjective.Dig(1), "I", "JJJ....LLL", WELL), "drop"))
                .isEqualTo("The pieces ran out before a garbage row was cleared.");
        assertThat(reason(Tasks.modern(new ClearObjective.Combo(3), "IOI", GAP, GAP, GAP), "drop drop"))
                .startsWith("That piece cleared no line");
    }

    @Test
    void survivalFailsAtTheLockAtWhichTheEngineRaisesTheGarbage() {
        Task task = survival("IOI");
        GameDriver game = Tasks.start(task, KickStyle.SRS).keys("drop");
        assertThat(Tasks.attempt(task, game).verdict()).isEqualTo(Verdict.OPEN);
        assertThat(game.events(Event.GarbageRose.class)).isEmpty();

        game.keys("drop");

        assertThat(game.events(Event.GarbageRose.class)).hasSize(8);
        assertThat(game.now().board().height()).isGreaterThan(20);
        assertThat(reason(task, "drop drop")).contains("8 rows of garbage rose");
    }

    @Test
    void survivalCountsTheGarbageThatAComboCancels() {
        Task task = survival("IIIO");
        GameDriver game = Tasks.start(task, KickStyle.SRS).keys("drop drop");
        assertThat(Tasks.attempt(task, game).verdict()).isEqualTo(Verdict.OPEN);

        game.keys("drop");

        assertThat(game.now().incoming().rows()).hasSize(7);
        assertThat(game.now().board().height()).isEqualTo(13);
        assertThat(Tasks.attempt(task, game).verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void survivalFailsWhenThePiecesRunOutFirst() {
        assertThat(reason(survival("II"), "drop drop")).contains("2 rows too high");
    }

    private static Task survival(String queue) {
        return Tasks.modern(
                new ClearObjective.Survive(8),
                queue,
                Collections.nCopies(16, GAP).toArray(String[]::new));
    }

    private static String reason(Task task, String keys) {
        Message reason = ((Verdict.Failed) Tasks.played(task, keys).verdict()).reason();
        assertThat(Language.ZH.say(reason)).containsPattern("\\p{IsHan}");
        return Language.EN.say(reason);
    }
}
